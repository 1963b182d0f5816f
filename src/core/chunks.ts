import { InputError, messageOf } from './errors.js';

/** Loads a part of the pack that comes on demand, and names it if that fails. A later call tries again. */
export async function loadChunk<Module>(what: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    throw new InputError(
      `The script for ${what} didn't load. Check the connection and try again. (${messageOf(error)})`,
      'load',
    );
  }
}
