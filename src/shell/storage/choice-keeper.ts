import { same } from '../../core/data.js';
import type { Settings } from '../../core/settings.js';
import type { Choices } from '../../core/choices.js';
import type { Holdings } from '../../core/shelf.js';
import type { Picture } from '../pictures/decode.js';
import type { StorageQueue } from './storage-queue.js';

interface Needs {
  readonly settings: Pick<Settings, 'choices' | 'recall' | 'forgetChoices'>;
  /** The choices in the terms of the game in play, and the player's own picture. */
  readonly termChoices: () => Choices;
  readonly ownPicture: () => Picture | undefined;
  readonly saves: { readonly place?: string; readonly carriesOver: boolean };
  readonly storage: StorageQueue;
}

/** Has a place remember what the player chooses. It writes only what changes here, and so spares another tab's choices. */
export class ChoiceKeeper {
  #place?: string;
  /** As they were in store when it was last read, and as they were here when they were last compared. */
  #stored: Choices = {};
  #compared: Choices = {};

  constructor(private readonly needs: Needs) {}

  looked({ choices }: Holdings): void {
    const { saves, settings } = this.needs;
    if (saves.place !== this.#place) {
      if (this.#place && saves.place && !saves.carriesOver) settings.forgetChoices();
      this.#compared = {};
    }
    this.#place = saves.place;
    this.#stored = choices;
    settings.recall(choices);
  }

  /** Writes the choices that are new, or have ended. */
  save(more?: Choices): void {
    const { settings, termChoices, ownPicture, saves, storage } = this.needs;
    const { place } = saves;
    const choices = { ...settings.choices, ...termChoices(), ...more };
    const isNews = ([name, choice]: [string, unknown]): boolean =>
      !same(choice, this.#compared[name]) && !same(choice, this.#stored[name]);
    const changes = Object.fromEntries(Object.entries(choices).filter(isNews));
    this.#compared = { ...this.#compared, ...choices };
    this.#stored = { ...this.#stored, ...changes };
    if (!place || place !== this.#place || !Object.keys(changes).length) return;
    const picture = changes.picture && ownPicture();
    void storage.write(async (store) => {
      await store.keepChoices(place, changes);
      if (picture?.file) await store.keepPicture(place, picture.name, picture.file);
    });
  }

  /** Something of a puzzle's own that the place remembers. It may come from another release, so check it. */
  get(name: string): unknown {
    return this.#stored[name]?.value;
  }

  set(name: string, value: unknown): void {
    this.save({ [name]: { value, insteadOf: '' } });
  }

  /** The place has been erased. */
  forget(): void {
    this.needs.settings.forgetChoices();
    this.#stored = {};
    this.#compared = this.needs.termChoices();
  }
}
