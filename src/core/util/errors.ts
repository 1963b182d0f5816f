export type ErrorCode = 'attribute' | 'image' | 'record' | 'storage' | 'load' | 'server';

export interface Problem {
  readonly code: ErrorCode;
  readonly message: string;
  /** @internal What to tell the player, where that is more than its code tells. `message` is for the author. */
  readonly forPlayer?: string;
  /** @internal The first day of a series that has yet to begin. */
  readonly beginsOn?: string;
}

/** A fault in what somebody gave us, with a message meant for them. */
export class InputError extends Error implements Problem {
  constructor(
    message: string,
    readonly code: ErrorCode = 'attribute',
  ) {
    super(message);
  }
}

/** A picture or a list of them can't be had. With `temporary`, the connection may be to blame and not the author. */
export class PictureError extends InputError {
  constructor(
    message: string,
    readonly temporary = false,
  ) {
    super(message, 'image');
  }
}

/** Every picture of a series is for a later day. `beginsOn` is set where the day that was asked for is today. */
export class TooEarlyError extends InputError {
  constructor(
    date: string,
    readonly beginsOn?: string,
  ) {
    super(`The gallery has no picture for ${date} or an earlier day, and none without a date.`, 'image');
  }
}

const QUOTED_LENGTH = 60;

const isPlainValue = (value: unknown): boolean => typeof value !== 'object';

/** Any value as short text in quotation marks, for a message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = isPlainValue(value) ? String(value) : JSON.stringify(value);
  } catch {
    text = typeof value;
  }
  return `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}"`;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : quote(error));

export const problemOf = (error: unknown, code: ErrorCode): Problem => ({
  code: error instanceof InputError ? error.code : code,
  message: messageOf(error),
  ...(error instanceof TooEarlyError && { beginsOn: error.beginsOn }),
});

/** Runs `read`, and puts the attribute's name and value before any complaint from it. */
export function readAttribute<Value>(name: string, value: unknown, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && error.code !== 'attribute') throw error;
    throw new InputError(`${name}=${quote(value)} can't be used. ${messageOf(error)}`);
  }
}
