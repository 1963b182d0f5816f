// Which of a player's picks last: past a change of the author's rules, and past the visit.
import type { Choices, Values } from '../attributes/settings.js';
import { DIFFICULTIES } from '../game/game.js';
import { canonical } from '../util/data.js';
import type { Picks, PuzzleConfig } from './config.js';
import { pictureId } from './picture-id.js';
import { puzzleId, puzzleKey, rulesId } from './puzzle-key.js';

/** The attributes that each pick overrides. */
const OVERRIDES = {
  difficulty: ['difficulty'],
  choice: ['size', 'pieces'],
  date: ['date', 'seed', 'image'],
  image: ['pick'],
  picture: ['image', 'pick'],
};

type PickName = keyof typeof OVERRIDES;

/** The author's values that a pick overrides. The pick ends when they change. */
export function overriddenBy(name: PickName, rules: Values): string {
  const { image, imageId } = rules;
  const values: Values = { ...rules, image: imageId ?? (typeof image === 'string' ? pictureId(image) : image) };
  return canonical(OVERRIDES[name].map((rule) => values[rule]));
}

/** Whether a pick that was made in `before` still holds under `rules`. */
export const stillHolds = (name: PickName, before: PuzzleConfig, rules: Values): boolean =>
  !before.loaded && overriddenBy(name, before.rules) === overriddenBy(name, rules);

/** The stored value of a pick, if the author has left alone what it overrides. */
export function storedPick(choices: Choices, name: PickName, rules: Values): string | undefined {
  const choice = choices[name];
  return choice?.insteadOf === overriddenBy(name, rules) && typeof choice.value === 'string' ? choice.value : undefined;
}

/** The picks under `rules`: those of `before` that still hold, and otherwise the stored ones. */
export function picksFor(rules: Values, choices: Choices, before?: PuzzleConfig): Picks {
  const pick = (name: keyof Picks & PickName): string | undefined =>
    before && stillHolds(name, before, rules) ? before.picks[name] : storedPick(choices, name, rules);
  const difficulty = DIFFICULTIES.find((one) => one === pick('difficulty'));
  return { difficulty, choice: pick('choice'), date: pick('date'), image: pick('image') };
}

/** The day or picture that a config shows, at any size. */
export const dayOrPictureOf = ({ date, authorsPicture }: PuzzleConfig): string | undefined =>
  date ?? authorsPicture?.id;

/** What a place stores of a config. The day is left out, as tomorrow's visit is for tomorrow's puzzle. */
export function choicesIn(config: PuzzleConfig): Choices {
  const { rules, picks, ownPicture } = config;
  const choice = (value: unknown, insteadOf: string) => (value === undefined ? undefined : { value, insteadOf });
  const pick = (name: PickName, value: unknown) => choice(value, overriddenBy(name, rules));
  // A record is no choice of the player's. It is stored only so that its game is found again.
  if (config.loaded) return { loaded: choice(puzzleId(puzzleKey(config)), rulesId(config, config.authorsPicture?.id)) };
  return {
    difficulty: pick('difficulty', picks.difficulty),
    choice: pick('choice', picks.choice),
    image: pick('image', picks.image),
    picture: pick('picture', ownPicture?.name),
    sizePickedFor: choice((picks.difficulty ?? picks.choice) && dayOrPictureOf(config), ''),
    loaded: undefined,
  };
}
