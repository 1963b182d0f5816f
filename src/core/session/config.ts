// A config is all that decides a deal. The functions here are pure.
import type { Values } from '../attributes/settings.js';
import type { Difficulty, Options, Size } from '../game/game.js';
import { Match } from '../game/match.js';
import { randomId } from '../game/random.js';
import { DAILY, DEAL_ATTRIBUTES, type DealValues, type Puzzle, type PuzzleTypes } from '../puzzle.js';
import { same } from '../util/data.js';
import type { PictureIdentity } from './picture-id.js';

export interface PictureInfo extends Size {
  /** What a record calls it: its address, or `hash:` and a digest of its content. */
  readonly name: string;
}

/** A picture as the author lists it. Its addresses are absolute. */
export interface ListedPicture {
  readonly image: string;
  readonly id?: string;
  readonly alt?: string;
  readonly heading?: string;
  readonly caption?: string;
  readonly thumbnail?: string;
  readonly date?: string;
}

export type GalleryEntry = ListedPicture & PictureIdentity;

/** Which of the author's puzzles the player has picked. Each overrides an attribute, until the author changes that. */
export interface Picks {
  readonly difficulty?: Difficulty;
  /** One of `choices`. */
  readonly choice?: string;
  /** Set where `choice` is that of a saved game, and the author has since taken it off the list. */
  readonly unlisted?: boolean;
  readonly date?: string;
  /** The id of a gallery's picture. Its number would mean another one once the list has changed. */
  readonly image?: string;
}

export type SizePicks = Pick<Picks, 'difficulty' | 'choice' | 'unlisted'>;

export interface PuzzleConfig<T extends PuzzleTypes = PuzzleTypes, Picture extends PictureInfo = PictureInfo> {
  readonly puzzle: Puzzle<T>;
  /** The author's rule attributes, without those at their default. */
  readonly rules: Values;
  readonly picks: Picks;
  /** The day that `daily` and `{date}` stand for, where either is used. */
  readonly date?: string;
  readonly gallery?: readonly GalleryEntry[];
  /** The day on which the gallery was read. */
  readonly readOn?: string;
  /** The gallery's picture that is in use. */
  readonly entry?: GalleryEntry;
  /** The author's picture, and the address or file that it was loaded from. */
  readonly authorsPicture?: PictureIdentity & { readonly source: unknown; readonly picture: Picture };
  /** The player's own picture, or a record's. */
  readonly ownPicture?: Picture;
  /** A record's or a link's, where they are not what the rules give. */
  readonly options?: Options<T>;
  /** A link's seed, where it is not the one that the rules give. */
  readonly seed?: string;
  /** Whether it came by `load()`, and so ends with any change of the author's. */
  readonly loaded?: boolean;
}

/** A match, and the config that it was dealt from. */
export interface Dealt<T extends PuzzleTypes, Picture extends PictureInfo> {
  readonly config: PuzzleConfig<T, Picture>;
  readonly match: Match<T>;
}

export const hasDate = (image: unknown): image is string => typeof image === 'string' && image.includes('{date}');

/** The day that the rules stand for, if they have to do with days. */
export const dateFor = ({ seed, image, date }: Values, picks: Picks, today: string): string | undefined =>
  seed === DAILY || hasDate(image) ? (picks.date ?? (date as string | undefined) ?? today) : undefined;

/** The value of `image`, with the day in it. */
export const imageFor = ({ image }: Values, date?: string): unknown =>
  hasDate(image) ? image.replaceAll('{date}', date!) : image;

export const pictureOf = <Picture extends PictureInfo>(
  config: Pick<PuzzleConfig<PuzzleTypes, Picture>, 'ownPicture' | 'authorsPicture'>,
): Picture | undefined => config.ownPicture ?? config.authorsPicture?.picture;

/** The one of `choices` that is in force. */
export function choiceOf({ puzzle, rules, picks }: PuzzleConfig): string | undefined {
  const choices = rules.choices as readonly string[] | undefined;
  if (picks.choice && choices && (picks.unlisted || choices.includes(picks.choice))) return picks.choice;
  const { sizedBy, chosenBy = 'size' } = puzzle;
  if (!sizedBy.some((name) => rules[name] !== undefined)) return choices?.[0];
  return choices?.find((choice) => same(puzzle.attributes[chosenBy].read(choice), rules[chosenBy]));
}

export const difficultyOf = ({ rules, picks }: PuzzleConfig): Difficulty =>
  picks.difficulty ?? (rules.difficulty as Difficulty | undefined) ?? DEAL_ATTRIBUTES.difficulty.fallback;

/** The config at another size. A pick that the rules give anyway is left out, so that it isn't remembered. */
export function withSize<Config extends PuzzleConfig>(config: Config, size: SizePicks): Config {
  const { difficulty, choice, unlisted: _, ...others } = config.picks;
  const unpicked = { ...config, picks: others };
  const picks: Picks = {
    ...others,
    ...(size.unlisted && { unlisted: true }),
    difficulty: size.difficulty === difficultyOf(unpicked) && !difficulty ? undefined : size.difficulty,
    choice: size.choice === choiceOf(unpicked) && !choice ? undefined : size.choice,
  };
  return { ...config, picks };
}

/** Whether the player has no say in the size. */
export const isSizeFixed = ({ puzzle, rules }: PuzzleConfig): boolean =>
  puzzle.sizedBy.some((name) => rules[name] !== undefined && (!rules.choices || puzzle.fixedBy.includes(name)));

/** Whether every deal of it is the same one. */
export const isDealFixed = ({ puzzle, rules }: PuzzleConfig): boolean =>
  ['seed', ...puzzle.fixedBy].some((name) => rules[name] !== undefined);

export const fixedSeed = ({ rules, date }: PuzzleConfig): string | undefined =>
  rules.seed === DAILY ? date : (rules.seed as string | undefined);

/** The options that the rules and picks give, for a picture of this shape. Throws where the rules don't go together. */
export function resolveOptions<T extends PuzzleTypes>(config: PuzzleConfig<T>, shape?: Size): Options<T> {
  const { puzzle, rules } = config;
  const { chosenBy = 'size' } = puzzle;
  const given: Record<string, unknown> = { ...rules, difficulty: difficultyOf(config) };
  for (const [name, { fallback }] of Object.entries(puzzle.attributes)) given[name] ??= fallback;
  const choice = choiceOf(config);
  if (choice) Object.assign(given, { size: undefined, [chosenBy]: puzzle.attributes[chosenBy].read(choice) });
  const values = given as T['values'] & DealValues;
  const { timeLimit, moveLimit } = values;
  return { ...puzzle.resolve(values, shape), ...(timeLimit && { timeLimit }), ...(moveLimit && { moveLimit }) };
}

export const optionsOf = <T extends PuzzleTypes>(config: PuzzleConfig<T>): Options<T> =>
  config.options ?? resolveOptions(config, pictureOf(config));

/** Whether the rules and picks give exactly these options. */
export function resolvesTo<T extends PuzzleTypes>(config: PuzzleConfig<T>, options: Options<T>): boolean {
  try {
    return same(resolveOptions(config, pictureOf(config)), options);
  } catch {
    return false;
  }
}

/** The config in which a match's difficulty and options override the author's, as far as they differ. */
export function withRulesOf<T extends PuzzleTypes, Picture extends PictureInfo>({
  match,
  config,
}: Dealt<T, Picture>): PuzzleConfig<T, Picture> {
  const { difficulty, options } = match.deal;
  const sized = withSize({ ...config, options: undefined }, { difficulty, choice: config.picks.choice });
  return resolvesTo(sized, options) ? sized : { ...sized, options };
}

export function deal<T extends PuzzleTypes, Picture extends PictureInfo>(
  config: PuzzleConfig<T, Picture>,
  seed = config.seed ?? fixedSeed(config) ?? randomId(),
  chosen: object = {},
): Dealt<T, Picture> {
  const [options, difficulty, picture] = [
    { ...optionsOf(config), ...chosen },
    difficultyOf(config),
    pictureOf(config)?.name,
  ];
  return { config, match: new Match(config.puzzle.game, { options, seed, difficulty, picture }) };
}
