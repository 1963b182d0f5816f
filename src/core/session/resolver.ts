import type { Values } from '../attributes/settings.js';
import type { Match } from '../game/match.js';
import { WorkBudget } from '../game/work.js';
import type { Puzzle, PuzzleTypes } from '../puzzle.js';
import { openRecord, replay } from '../records/replay.js';
import { inSlices, same } from '../util/data.js';
import { InputError, PictureError, type Problem, TooEarlyError, problemOf } from '../util/errors.js';
import {
  type Dealt,
  type GalleryEntry,
  type ListedPicture,
  type Picks,
  type PictureInfo,
  type PuzzleConfig,
  dateFor,
  fixedSeed,
  hasDate,
  imageFor,
  withRulesOf,
} from './config.js';
import { type BegunDay, keptPicture, listedPicture, repeatedPicture } from './day-picture.js';
import { type LinkedDeal, picksOfLink } from './link.js';
import { HASHED, findPicture, identify, identifyAll } from './picture-id.js';

export interface ResolverPorts<Picture> {
  today(): string;
  loadPicture(source: unknown, signal?: AbortSignal): Promise<Picture>;
  /** Reads the value of `gallery`. */
  loadGallery(source: unknown, isSeries: boolean, signal?: AbortSignal): Promise<readonly ListedPicture[]>;
  /** An address made absolute, and then the other files of the same picture, as in a `<picture>`. */
  addressesOf(address: string): string[];
  failed(problem: Problem): void;
}

export interface ResolveOptions<T extends PuzzleTypes, Picture extends PictureInfo> {
  /** The config in play, whose list and picture needn't be loaded again. */
  readonly before?: PuzzleConfig<T, Picture>;
  readonly dayPictures?: (date: string) => Promise<readonly BegunDay[]>;
  readonly signal?: AbortSignal;
  /** Whether the next picture of a gallery may stand in for one that is missing. */
  readonly skipsMissing?: boolean;
}

/** More missing pictures in a row than this are a fault of the whole list. */
const MAX_SKIPPED = 10;

/** Turns rules, picks, links and records into configs, loading the list and the picture. It keeps no state. */
export class Resolver<T extends PuzzleTypes, Picture extends PictureInfo> {
  constructor(
    private readonly puzzle: Puzzle<T>,
    private readonly ports: ResolverPorts<Picture>,
  ) {}

  /** The config of some rules and picks, before anything is loaded. */
  withoutPicture(rules: Values, picks: Picks = {}): PuzzleConfig<T, Picture> {
    const today = this.ports.today();
    return { puzzle: this.puzzle, rules, picks, date: dateFor(rules, picks, today), readOn: today };
  }

  async fromRules(rules: Values, picks: Picks, options: ResolveOptions<T, Picture>): Promise<PuzzleConfig<T, Picture>> {
    const gallery = await this.#loadGallery(rules, options);
    // Only a link picks a day's picture.
    const config = { ...this.withoutPicture(rules, picks), gallery };
    return this.#withPicture(config.date ? { ...config, picks: { ...picks, image: undefined } } : config, options);
  }

  /** Throws an error with the code `record` where the link is bad, or asks for what the author doesn't offer. */
  async fromLink(
    link: LinkedDeal,
    rules: Values,
    options: ResolveOptions<T, Picture>,
  ): Promise<PuzzleConfig<T, Picture>> {
    const { format, game, options: linked, seed, difficulty } = link;
    const match = await this.replay({
      format,
      game,
      options: linked,
      seed,
      difficulty,
      log: [],
      cursor: 0,
      elapsed: 0,
    });
    const gallery = await this.#loadGallery(rules, options);
    const picks = picksOfLink(link, { ...this.withoutPicture(rules), gallery }, this.ports.today());
    const shown = await this.#withPicture({ ...this.withoutPicture(rules, picks), gallery }, options).catch((error) => {
      if (!(error instanceof TooEarlyError)) throw error;
      throw new InputError(`The link can't be followed. ${error.message}`, 'record');
    });
    const config = withRulesOf({ match, config: shown });
    return match.deal.seed === fixedSeed(config) ? config : { ...config, seed: match.deal.seed };
  }

  /** The config for a record's match, in place of `before`. `file` is the record's picture, where that was stored. */
  async fromRecord(match: Match<T>, before: PuzzleConfig<T, Picture>, file?: unknown): Promise<Dealt<T, Picture>> {
    let config = before;
    try {
      config = await this.#withPictureNamed(match.deal.picture, before, file);
    } catch (error) {
      this.ports.failed(problemOf(error, 'image'));
    }
    return { match, config: { ...withRulesOf({ match, config }), seed: undefined, loaded: true } };
  }

  /** The match of a record. One that this browser saved itself is `trusted`, and replayed however long it is. */
  async replay(record: unknown, trusted = false): Promise<Match<T>> {
    const budget = new WorkBudget(trusted ? Infinity : undefined);
    return inSlices(replay(this.puzzle.game, openRecord(record, budget), { budget }));
  }

  async #loadGallery(
    rules: Values,
    { before, signal }: ResolveOptions<T, Picture>,
  ): Promise<readonly GalleryEntry[] | undefined> {
    // A series' list may have gained the new day's picture.
    const isSeries = !!dateFor(rules, {}, this.ports.today());
    const isCurrent = !isSeries || (before?.date && before.readOn === this.ports.today());
    if (before?.gallery && isCurrent && same(rules.gallery, before.rules.gallery)) return before.gallery;
    if (!rules.gallery) return undefined;
    const listed = await this.ports.loadGallery(rules.gallery, isSeries, signal);
    const identities = identifyAll(
      listed.map(({ image, id }) => ({ addresses: this.ports.addressesOf(image), name: id })),
    );
    return listed.map((entry, index) => ({ ...entry, ...identities[index] }));
  }

  async #withPicture(
    config: PuzzleConfig<T, Picture>,
    options: ResolveOptions<T, Picture>,
  ): Promise<PuzzleConfig<T, Picture>> {
    const { rules, picks, date, gallery } = config;
    if (!gallery) return this.#load(config, undefined, options);
    const picked = picks.image ? findPicture(gallery, picks.image) : undefined;
    if (!date) {
      const number = (rules.pick as number | undefined) ?? 1;
      const entry = picked ?? gallery.at(number - 1);
      if (!entry) throw new InputError(`pick="${number}" can't be used. The gallery has ${gallery.length} pictures.`);
      const skips = options.skipsMissing && (picked || !rules.pick);
      return skips ? this.#loadFirstAvailable(config, entry, options) : this.#load(config, entry, options);
    }

    const kept = keptPicture((await options.dayPictures?.(date)) ?? [], config) ?? picked;
    const listed = listedPicture(gallery, date, rules.since as string | undefined);
    const repeated = listed ?? repeatedPicture(gallery, date);
    // `image` is the entry `undefined`. With `{date}` it comes before the list, and otherwise it fills the list's gaps.
    const own = hasDate(rules.image) ? [undefined, ...(repeated ? [repeated] : [])] : [rules.image ? listed : repeated];
    if (!kept && !own[0] && !rules.image) {
      const [firstDay] = gallery.map((entry) => entry.date).sort();
      throw new TooEarlyError(date, date === config.readOn && !rules.date ? firstDay : undefined);
    }
    const candidates = [...new Set(kept ? [kept, ...own] : own)].filter((entry) => entry ?? rules.image);
    for (const entry of candidates.slice(0, -1)) {
      try {
        return await this.#load(config, entry, options);
      } catch (error) {
        // A bad connection must not give this reader another puzzle than everybody else.
        if (!(error instanceof PictureError) || error.temporary) throw error;
        // The author can't mend a file that they have taken off the list.
        if (!entry || gallery.some(({ image }) => image === entry.image)) this.ports.failed(problemOf(error, 'image'));
      }
    }
    const last = await this.#load(config, candidates.at(-1), options);
    // The file that the day was begun with is gone. Its games go on with this one.
    return kept ? { ...last, authorsPicture: { ...last.authorsPicture!, id: kept.id, aliases: kept.aliases } } : last;
  }

  /** Loads an entry, or where its file is missing the next that has one. It doesn't come round to the one in play. */
  async #loadFirstAvailable(
    config: PuzzleConfig<T, Picture>,
    first: GalleryEntry,
    options: ResolveOptions<T, Picture>,
  ): Promise<PuzzleConfig<T, Picture>> {
    const { gallery = [], picks } = config;
    const at = gallery.indexOf(first);
    const others = [...gallery.slice(at + 1), ...gallery.slice(0, at)].filter(
      ({ id }) => id !== options.before?.entry?.id,
    );
    const missing: PictureError[] = [];
    for (const entry of [first, ...others.slice(0, MAX_SKIPPED)]) {
      try {
        const loaded = await this.#load(
          entry === first ? config : { ...config, picks: { ...picks, image: entry.id } },
          entry,
          options,
        );
        for (const error of missing) this.ports.failed(problemOf(error, 'image'));
        return loaded;
      } catch (error) {
        if (!(error instanceof PictureError) || error.temporary) throw error;
        missing.push(error);
      }
    }
    throw missing[0];
  }

  /** Loads the picture of a gallery's entry, or with none that of `image`. */
  async #load(
    config: PuzzleConfig<T, Picture>,
    entry: GalleryEntry | undefined,
    { before, signal }: ResolveOptions<T, Picture>,
  ): Promise<PuzzleConfig<T, Picture>> {
    const { rules, date } = config;
    const source = entry?.image ?? imageFor(rules, date);
    if (!source) return config;
    const inUse = before?.authorsPicture;
    const picture = source === inUse?.source ? inUse.picture : await this.ports.loadPicture(source, signal);
    const name = rules.imageId as string | undefined;
    const addresses = typeof source === 'string' ? this.ports.addressesOf(source) : [picture.name];
    const { id, aliases } = entry ?? identify(addresses, name && hasDate(rules.image) ? `${name} ${date}` : name);
    return { ...config, entry, authorsPicture: { id, aliases, source, picture } };
  }

  /** Shows the picture that a record names. One that is only named by its content can't be fetched, so the present one stays. */
  async #withPictureNamed(
    name: string | undefined,
    config: PuzzleConfig<T, Picture>,
    file?: unknown,
  ): Promise<PuzzleConfig<T, Picture>> {
    const { authorsPicture, ownPicture, gallery = [], date, picks } = config;
    const authors = { ...config, ownPicture: undefined };
    if (!name) return authorsPicture ? config : authors;
    const entry = date ? undefined : findPicture(gallery, name);
    if (entry) return this.#load({ ...authors, picks: { ...picks, image: entry.id } }, entry, { before: config });
    if (authorsPicture && findPicture([authorsPicture], name)) return authors;
    if (name === ownPicture?.name || !this.puzzle.attributes.image || (!file && name.startsWith(HASHED))) return config;
    return { ...config, ownPicture: await this.ports.loadPicture(file ?? name) };
  }
}
