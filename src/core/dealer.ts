import { loadChunk } from './chunks.js';
import { canonical, inSlices, same } from './data.js';
import { daysBetween, today } from './days.js';
import { InputError, PictureError } from './errors.js';
import type { Difficulty, Options } from './game.js';
import { Match } from './match.js';
import { DAILY, type DealValues, type Puzzle, type PuzzleTypes } from './puzzle.js';
import { digest, freshText } from './random.js';
import type { Settings, Values } from './settings.js';
import { type Dealt, type GalleryEntry, HASHED, type Picks, type PictureInfo, type Terms, pictureOf } from './terms.js';
import { WorkBudget } from './work.js';

export interface DealerPorts<Picture> {
  loadPicture(source: unknown, signal?: AbortSignal): Promise<Picture>;
  /** Reads the value of `gallery`. */
  loadGallery(source: unknown, signal?: AbortSignal): Promise<readonly GalleryEntry[]>;
  /** A picture can't be had, and another takes its place. */
  pictureFailed(error: unknown): void;
}

const hasDate = (image: unknown): image is string => typeof image === 'string' && image.includes('{date}');

/** The picture with that date, or else the undated ones in turn. */
function entryOfDay(gallery: readonly GalleryEntry[], date: string, since = '1970-01-01'): GalleryEntry | undefined {
  const undated = gallery.filter((entry) => !entry.date);
  return gallery.find((entry) => entry.date === date) ?? undated.at(daysBetween(since, date) % undated.length);
}

/** Makes matches from attributes and from records. It keeps no state. */
export class Dealer<T extends PuzzleTypes, Picture extends PictureInfo> {
  constructor(
    readonly puzzle: Puzzle<T>,
    private readonly settings: Settings,
    readonly ports: DealerPorts<Picture>,
  ) {}

  get today(): string {
    return today(this.settings.values.timeZone as string | undefined);
  }

  /** The day that the rules stand for, if they have to do with days. */
  dateFor({ seed, image, date }: Values, picks: Picks = {}): string | undefined {
    return seed === DAILY || hasDate(image) ? (picks.date ?? (date as string | undefined) ?? this.today) : undefined;
  }

  /** The value of `image`, with the day in it. */
  imageFor(rules: Values, date = this.dateFor(rules)): unknown {
    return hasDate(rules.image) ? rules.image.replaceAll('{date}', date!) : rules.image;
  }

  /** The gallery of `rules`. What the terms `before` have loaded is used again. */
  async galleryFor(
    { gallery }: Values,
    before?: Terms<T, Picture>,
    signal?: AbortSignal,
  ): Promise<Terms<T, Picture>['gallery']> {
    if (before && same(gallery, before.rules.gallery)) return before.gallery;
    return gallery ? this.ports.loadGallery(gallery, signal) : undefined;
  }

  /** Terms for the author's `rules` and the player's `picks`, with the author's picture. */
  async termsFor(
    rules: Values,
    picks: Picks,
    before?: Terms<T, Picture>,
    signal?: AbortSignal,
  ): Promise<Terms<T, Picture>> {
    const date = this.dateFor(rules, picks);
    const gallery = await this.galleryFor(rules, before, signal);
    const terms = { rules, picks, date, gallery };
    const showing = async (source: unknown, entry?: GalleryEntry): Promise<Terms<T, Picture>> => {
      if (source === before?.authorsPicture?.source) return { ...terms, entry, authorsPicture: before?.authorsPicture };
      const authorsPicture = source ? { source, picture: await this.ports.loadPicture(source, signal) } : undefined;
      return { ...terms, entry, authorsPicture };
    };
    const entry = gallery && this.#entryFor(gallery, terms);
    if (!hasDate(rules.image)) return showing(entry?.image ?? rules.image, entry);
    try {
      return await showing(this.imageFor(rules, date));
    } catch (error) {
      // A bad connection must not give this reader another puzzle than everybody else.
      if (!entry || !(error instanceof PictureError) || error.passing) throw error;
      this.ports.pictureFailed(error);
      return showing(entry.image, entry);
    }
  }

  /** The one of `choices` that is in force. */
  choiceOf({ rules, picks }: Terms<T, Picture>): string | undefined {
    const choices = rules.choices as readonly string[] | undefined;
    if (picks.choice && choices?.includes(picks.choice)) return picks.choice;
    const { sizedBy, chosenBy = 'size' } = this.puzzle;
    if (!sizedBy.some((name) => rules[name] !== undefined)) return choices?.[0];
    return choices?.find((choice) => same(this.settings.table[chosenBy].read(choice), rules[chosenBy]));
  }

  /** Whether every deal on these terms is the same one. */
  isFixed(terms: Terms<T, Picture>): boolean {
    return ['seed', ...this.puzzle.fixedBy].some((name) => terms.rules[name] !== undefined);
  }

  isSandbox(terms: Terms<T, Picture>): boolean {
    return !!this.puzzle.game.isSandbox?.(this.optionsFor(terms));
  }

  /**
   * Names the puzzle that the terms ask for, of which a place keeps one game. The picture counts by its address and not
   * by its shape, so that a game outlasts the author's replacing the file.
   */
  puzzleOf(terms: Terms<T, Picture>): string {
    const options = terms.options ?? this.#resolve(terms);
    const picture = terms.picture?.name.startsWith(HASHED) ? terms.authorsPicture?.picture : pictureOf(terms);
    // A link that brings its own seed is the same puzzle on any day.
    const deal = terms.seed ? [terms.seed, undefined] : [this.fixedSeed(terms), terms.date];
    return digest(canonical([options, ...deal, picture?.name]));
  }

  fixedSeed({ rules, date }: Terms<T, Picture>): string | undefined {
    return rules.seed === DAILY ? date : (rules.seed as string | undefined);
  }

  difficultyOf(terms: Terms<T, Picture>): Difficulty {
    return this.#values(terms).difficulty;
  }

  optionsFor(terms: Terms<T, Picture>): Options<T> {
    return terms.options ?? this.#resolve(terms, pictureOf(terms));
  }

  deal(terms: Terms<T, Picture>, seed = terms.seed ?? this.fixedSeed(terms) ?? freshText()): Dealt<T, Picture> {
    const difficulty = this.difficultyOf(terms);
    const deal = { options: this.optionsFor(terms), seed, difficulty, picture: pictureOf(terms)?.name };
    return { terms, match: new Match(this.puzzle.game, deal) };
  }

  /** The game of a record. One that this browser saved itself is trusted, and replayed however long it is. */
  async replay(record: unknown, trusted = false): Promise<Match<T>> {
    const { openRecord, replay } = await loadChunk('opening a game', () => import('./replay.js'));
    const budget = new WorkBudget(trusted ? Infinity : undefined);
    return inSlices(replay(this.puzzle.game, openRecord(record, budget), { budget }));
  }

  resolvesTo(terms: Terms<T, Picture>, options: Options<T>): boolean {
    try {
      return same(this.#resolve(terms, pictureOf(terms)), options);
    } catch {
      return false;
    }
  }

  #entryFor(gallery: readonly GalleryEntry[], { rules, picks, date }: Terms<T, Picture>): GalleryEntry | undefined {
    if (date) {
      const entry = entryOfDay(gallery, date, rules.since as string | undefined);
      if (entry || rules.image) return entry;
      throw new InputError(`The gallery has no picture for ${date}, and none without a date.`, 'image');
    }
    const pick = (rules.pick as number | undefined) ?? 1;
    const entry = gallery.find(({ image }) => image === picks.image) ?? gallery.at(pick - 1);
    if (!entry) throw new InputError(`pick="${pick}" can't be used. The gallery has ${gallery.length} pictures.`);
    return entry;
  }

  #values(terms: Terms<T, Picture>): T['values'] & DealValues {
    const { table, values } = this.settings;
    const { chosenBy = 'size' } = this.puzzle;
    const inForce: Record<string, unknown> = {};
    for (const [name, { rule, fallback }] of Object.entries(table))
      inForce[name] = rule || name in terms.rules ? (terms.rules[name] ?? fallback) : values[name];
    if (terms.picks.difficulty) inForce.difficulty = terms.picks.difficulty;
    const choice = this.choiceOf(terms);
    if (choice) Object.assign(inForce, { size: undefined, [chosenBy]: table[chosenBy].read(choice) });
    return inForce as T['values'] & DealValues;
  }

  #resolve(terms: Terms<T, Picture>, picture?: Picture): Options<T> {
    const values = this.#values(terms);
    const { timeLimit, moveLimit } = values;
    return {
      ...this.puzzle.resolve(values, picture),
      ...(timeLimit && { timeLimit }),
      ...(moveLimit && { moveLimit }),
    };
  }
}
