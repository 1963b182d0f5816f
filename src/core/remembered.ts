import type { Dealer } from './dealer.js';
import type { GameFinder, Restored } from './game-finder.js';
import { DIFFICULTIES } from './game.js';
import type { PuzzleTypes } from './puzzle.js';
import type { Values } from './settings.js';
import type { Choices, Holdings, Shelf } from './shelf.js';
import { PICK_NAMES, type Picks, type PictureInfo, type Terms, fingerprint, standsFor } from './terms.js';

/** The picks that a place remembers. A day is not among them: tomorrow's visit is for tomorrow's puzzle. */
const LASTING_PICKS = ['difficulty', 'choice', 'image'] as const;

/** A choice's value, if the author has left alone what it stands in for. */
const standing = (choices: Choices, name: string, insteadOf: string): unknown =>
  choices[name]?.insteadOf === insteadOf ? choices[name].value : undefined;

const rulesOf = ({ rules, authorsPicture, date }: Terms<PuzzleTypes, PictureInfo>): string =>
  fingerprint(rules, authorsPicture?.picture.name, date);

/** The picks of `before` that outlast a change to `rules`. */
export function lastingPicks({ picks, rules: before, loaded }: Terms<PuzzleTypes, unknown>, rules: Values): Picks {
  const lasts = (name: keyof Picks): boolean => !loaded && standsFor(name, before) === standsFor(name, rules);
  return Object.fromEntries(PICK_NAMES.filter(lasts).map((name) => [name, picks[name]]));
}

/** Turns terms into what a place remembers of them, and back. */
export class RememberedTerms<T extends PuzzleTypes, Picture extends PictureInfo> {
  constructor(
    private readonly dealer: Dealer<T, Picture>,
    private readonly finder: GameFinder<T, Picture>,
    private readonly shelf: Shelf,
    private readonly loadPicture: (file: unknown) => Promise<Picture>,
  ) {}

  choicesIn(terms: Terms<T, Picture>): Choices {
    const { rules, picks, picture } = terms;
    const choice = (value: unknown, insteadOf: string) => (value === undefined ? undefined : { value, insteadOf });
    // A record is no choice of the player's. It is remembered only so that its game can be found again.
    if (terms.loaded) return { loaded: choice(this.dealer.puzzleOf(terms), rulesOf(terms)) };
    return {
      ...Object.fromEntries(LASTING_PICKS.map((name) => [name, choice(picks[name], standsFor(name, rules))])),
      picture: choice(picture?.name, standsFor('picture', rules)),
      loaded: undefined,
    };
  }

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
    return restored && { ...restored, terms: { ...dealer.withRulesOf(restored.match, restored.terms), loaded: true } };
  }
}
