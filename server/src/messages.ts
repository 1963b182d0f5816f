// The form of all that a client sends. Fields that this release doesn't know are passed over.
import { z } from 'zod';
import { clamp, isObject } from '../../src/core/data.js';
import { DIFFICULTIES } from '../../src/core/game.js';
import { type Carried, MOST_CARRIED, MOST_MOVES } from '../../src/core/protocol.js';
import { LONGEST_SEED } from './limits.js';
import { Refused } from './refusal.js';
import { cleanName } from './text.js';

const MOST_ABOUT = 8;

const text = (longest: number) => z.string().max(longest);
/** An engine reads these, so they aren't copied here. */
const object = z.custom<Record<string, unknown>>(isObject, 'Expected an object');
/** Counts before it looks inside, as a complaint about each of a million items would take seconds. */
const list = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .custom<unknown[]>((given) => Array.isArray(given) && given.length <= most, `Expected a list of up to ${most}`)
    .pipe(z.array(item));

const token = z.string().regex(/^[\w-]{22,64}$/, 'Expected 22 to 64 letters, digits, - and _');
const name = text(1000).transform(cleanName);
const seed = text(LONGEST_SEED);
const id = text(32).regex(/^[ -~]+$/, 'Expected printable ASCII');
const count = z.int().min(0);
const whole = (value: number): number => Math.round(clamp(value, -1e9, 1e9));
const place = z.number().transform(whole);

const about = object
  .refine((given) => Object.keys(given).length <= MOST_ABOUT, `Expected up to ${MOST_ABOUT} texts`)
  .pipe(z.record(text(32), text(4096)));

const board = z.object({
  game: text(64),
  place: text(200),
  picture: text(200).optional(),
  options: object,
  seed: seed.optional(),
});

export const BODIES = {
  starts: z.object({ token, board, seed, ago: z.number() }),
  wins: z.object({ token, board, record: object, name }),
  rankings: z.object({ token: token.optional(), board }),
  names: z.object({ token, board, name }),
  removals: z.object({ token }),
};

export const AUTH = z.object({ token });

export const PRIVATE_ROOM = z.object({ secret: text(64) });

export const NAMED_ROOM = z.object({
  name: text(200).min(1),
  options: object,
  difficulty: z.enum(DIFFICULTIES).catch('medium'),
  about,
  picture: text(4096).optional(),
  day: text(64).optional(),
  seed: seed.optional(),
});

/** With its name before it, as the worker gets it. */
export const OPEN_MESSAGE = z.tuple([z.string(), z.object({ record: object, about })]);

export const REQUESTS = {
  enter: z.object({ room: object, name, have: z.object({ round: text(64), count, lastId: id.optional() }).optional() }),
  moves: z.object({ round: text(64), moves: list(z.object({ id, move: z.unknown(), seen: count }), MOST_MOVES) }),
  name: z.object({ name }),
  next: z.object({ round: text(64) }),
};

const isCarried = (given: unknown): given is Carried =>
  Array.isArray(given) &&
  given.length >= 4 &&
  given.every((value, index) =>
    index > 0 && index < 4 ? Number.isFinite(value) : Number.isInteger(value) && value >= 0,
  );

const carried = z
  .custom<Carried>(isCarried)
  .transform(([piece, x, y, turns, ...others]): Carried => [piece, whole(x), whole(y), whole(turns), ...others]);

export const HAND = z.object({
  at: z.tuple([place, place]).optional(),
  carried: list(carried, MOST_CARRIED).optional(),
});

export function read<Form extends z.ZodType>(form: Form, given: unknown): z.output<Form> {
  const result = form.safeParse(given);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Refused('malformed', `${path.join('.').slice(0, 100) || 'The message'} can't be used. ${message}.`);
}

export function readJson<Form extends z.ZodType>(form: Form, json: string): z.output<Form> {
  let given: unknown;
  try {
    given = JSON.parse(json);
  } catch {
    throw new Refused('malformed', 'The body is not JSON.');
  }
  return read(form, given);
}
