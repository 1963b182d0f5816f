import { InputError } from '../../src/core/util/errors.js';
import type { Refusal, RefusalCode } from '../../src/core/online/protocol.js';
import { TooMuchWork } from '../../src/core/game/work.js';

/** Those that no tag ever gets. */
export type HttpCode = 'signed-out' | 'forbidden' | 'changed';

export class Refused extends Error {
  constructor(
    readonly code: RefusalCode | HttpCode,
    message: string,
  ) {
    super(message);
  }

  /** Socket.IO sends this with a `connect_error`. */
  get data(): Refusal {
    return { refused: this.code as RefusalCode, message: this.message };
  }
}

/** Runs `read`, and turns an engine's complaint into a refusal. */
export function refusing<Value>(code: RefusalCode, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refused(error instanceof TooMuchWork ? 'too-large' : code, error.message);
  }
}

export const unavailable = (): Refused => new Refused('unavailable', "The server can't store anything just now.");

export const missing = (what: string): Refused => new Refused('missing', `There is no such ${what}.`);
