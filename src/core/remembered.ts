import type { Dealer } from './dealer.js';
import type { GameFinder, Restored } from './game-finder.js';
import { DIFFICULTIES } from './game.js';
import { LASTING_PICKS, rulesOf } from './lasting.js';
import type { PuzzleTypes } from './puzzle.js';
import { withRulesOf } from './reopen.js';
import type { Values } from './settings.js';
import type { Choices } from './choices.js';
import type { Holdings, Shelf } from './shelf.js';
import { type Picks, type PictureInfo, type Terms, standsFor } from './terms.js';

/** A choice's value, if the author has left alone what it stands in for. */
const standing = (choices: Choices, name: string, insteadOf: string): unknown =>
  choices[name]?.insteadOf === insteadOf ? choices[name].value : undefined;

/** Reads terms out of what a place remembers. */
export class RememberedTerms<T extends PuzzleTypes, Picture extends PictureInfo> {
  constructor(
    private readonly dealer: Dealer<T, Picture>,
    private readonly finder: GameFinder<T, Picture>,
    private readonly shelf: Shelf,
    private readonly loadPicture: (file: unknown) => Promise<Picture>,
  ) {}

  picksIn({ choices }: Holdings, rules: Values): Picks {
    const [difficulty, choice, image] = LASTING_PICKS.map((name) => standing(choices, name, standsFor(name, rules)));
    return {
      difficulty: DIFFICULTIES.find((one) => one === difficulty),
      choice: typeof choice === 'string' ? choice : undefined,
      image: typeof image === 'string' ? image : undefined,
    };
  }

  /** The player's own picture. */
  async pictureIn({ choices }: Holdings, rules: Values): Promise<Picture | undefined> {
    const name = standing(choices, 'picture', standsFor('picture', rules));
    const file = typeof name === 'string' && (await this.shelf.readPicture(name));
    // The author's picture will do, if this browser can no longer read the file.
    return file ? this.loadPicture(file).catch(() => undefined) : undefined;
  }

  /** The game that `load()` brought, if that was the last thing in play under these rules. */
  async loadedGame(holdings: Holdings, terms: Terms<T, Picture>): Promise<Restored<T, Picture> | undefined> {
    const { dealer, finder } = this;
    const loaded = standing(holdings.choices, 'loaded', rulesOf(terms));
    if (!loaded) return undefined;
    const games = holdings.games.filter((game) => game.puzzle === loaded && finder.comesBack(game, terms, true));
    const restored = await finder.restore(games, terms);
    return restored && { ...restored, terms: { ...withRulesOf(dealer, restored), loaded: true } };
  }
}
