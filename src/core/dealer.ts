import { canonical, inSlices, same } from './data.js';
import type { GameTypes, Options, Size } from './game.js';
import { Match } from './match.js';
import { DAILY, type DealValues, type Puzzle, type PuzzleTypes, today } from './puzzle.js';
import { digest, freshText } from './random.js';
import { openRecord, replay } from './record.js';
import type { Settings, Values } from './settings.js';
import { WorkBudget } from './work.js';

export const HASHED = 'hash:';

/** A record's picture that never arrives must not hold up all that comes after. */
const PICTURE_PATIENCE = 30_000;

export interface PictureInfo extends Size {
  /** Its URL, or `hash:` and a digest of its content. */
  readonly name: string;
}

/** A picture, and the value of `image` that it came from. */
interface Loaded<Picture> {
  readonly source: unknown;
  readonly picture: Picture;
}

/** All that decides the next deal. It is replaced whole, and only by one that has been dealt from. */
export interface Terms<T extends GameTypes, Picture> {
  /** The author's rule attributes. */
  readonly rules: Values;
  /** The date that `daily` and `{date}` stand for, where either is used. */
  readonly date?: string;
  readonly authorsPicture?: Loaded<Picture>;
  // What the player chose or a record brought, standing in for the author's values:
  readonly difficulty?: DealValues['difficulty'];
  readonly picture?: Picture;
  readonly options?: Options<T>;
  /** Whether they came by `load()`, and so give way to any change of the author's. */
  readonly loaded?: boolean;
}

/** A match, and the terms that it was dealt on. */
export interface Dealt<T extends GameTypes, Picture> {
  readonly terms: Terms<T, Picture>;
  readonly match: Match<T>;
}

export const pictureOf = <Picture>(terms: Terms<GameTypes, Picture>): Picture | undefined =>
  terms.picture ?? terms.authorsPicture?.picture;

/** Changes whenever the author's rules do, and so tells whether a saved game still belongs on the page. */
export const fingerprint = ({ rules, date, authorsPicture }: Terms<GameTypes, PictureInfo>): string =>
  digest(canonical({ ...rules, image: authorsPicture?.picture.name, date }));

/** Makes matches from attributes and from records. It keeps no state. */
export class Dealer<T extends PuzzleTypes, Picture extends PictureInfo> {
  constructor(
    private readonly puzzle: Puzzle<T>,
    private readonly settings: Settings,
    private readonly loadPicture: (source: unknown, signal?: AbortSignal) => Promise<Picture>,
  ) {}

  dateFor({ seed, image }: Values): string | undefined {
    const dated = seed === DAILY || (typeof image === 'string' && image.includes('{date}'));
    return dated ? today(this.settings.values.timeZone as string | undefined) : undefined;
  }

  /** Terms for the author's `rules`. Of the terms `before`, choices last while the author leaves their attribute alone. */
  async termsFor(
    rules: Values,
    before: Terms<T, Picture> | undefined,
    signal: AbortSignal,
  ): Promise<Terms<T, Picture>> {
    const date = this.dateFor(rules);
    const source = typeof rules.image === 'string' ? rules.image.replaceAll('{date}', date!) : rules.image;
    let authorsPicture = before?.authorsPicture;
    if (source !== authorsPicture?.source) {
      authorsPicture = source ? { source, picture: await this.loadPicture(source, signal) } : undefined;
    }
    const kept = (name: string) => (!before?.loaded && same(rules[name], before?.rules[name]) ? before : undefined);
    return { rules, date, authorsPicture, difficulty: kept('difficulty')?.difficulty, picture: kept('image')?.picture };
  }

  /** Whether the terms ask for a sandbox, of which there is never a saved game. */
  isSandbox(terms: Terms<T, Picture>): boolean {
    return !!this.puzzle.game.isSandbox?.(this.#resolve(terms));
  }

  deal(terms: Terms<T, Picture>): Dealt<T, Picture> {
    const { seed = freshText(), difficulty } = this.#values(terms);
    const options = terms.options ?? this.#resolve(terms);
    const deal = { options, seed: seed === DAILY ? terms.date! : seed, difficulty, picture: pictureOf(terms)?.name };
    return { terms, match: new Match(this.puzzle.game, deal) };
  }

  /**
   * The game of a record, whose rules and picture then stand in for the author's. `file` is the picture, if it was
   * kept beside the record. A picture that can't be had leaves the present one, and is reported to `pictureFailed`.
   */
  async open(
    record: unknown,
    terms: Terms<T, Picture>,
    pictureFailed: (error: unknown) => void,
    file?: unknown,
  ): Promise<Dealt<T, Picture>> {
    const budget = new WorkBudget();
    const match = await inSlices(replay(this.puzzle.game, openRecord(record, budget), { budget }));
    const { difficulty, options, picture: name } = match.deal;
    let { picture } = terms;
    if (name === terms.authorsPicture?.picture.name) {
      picture = undefined;
    } else if (name && name !== picture?.name && this.settings.table.image && (file || !name.startsWith(HASHED))) {
      picture = await this.loadPicture(file ?? name, AbortSignal.timeout(PICTURE_PATIENCE)).catch(
        (error: unknown) => (pictureFailed(error), picture),
      );
    }
    terms = { ...terms, difficulty, picture, options: undefined };
    return { match, terms: this.resolvesTo(terms, options) ? terms : { ...terms, options } };
  }

  #values({ rules, difficulty }: Terms<T, Picture>): T['values'] & DealValues {
    const { table, values } = this.settings;
    const inForce = Object.entries(table).map(([name, { rule, fallback }]) => [
      name,
      rule ? (rules[name] ?? fallback) : values[name],
    ]);
    return { ...Object.fromEntries(inForce), ...(difficulty && { difficulty }) } as T['values'] & DealValues;
  }

  #resolve(terms: Terms<T, Picture>): Options<T> {
    const values = this.#values(terms);
    const { timeLimit, moveLimit } = values;
    return {
      ...this.puzzle.resolve(values, pictureOf(terms)),
      ...(timeLimit && { timeLimit }),
      ...(moveLimit && { moveLimit }),
    };
  }

  resolvesTo(terms: Terms<T, Picture>, options: Options<T>): boolean {
    try {
      return same(this.#resolve(terms), options);
    } catch {
      return false;
    }
  }
}
