import { OnDemand } from '../extras/on-demand.js';
import type { default as Keys, KeyNeeds } from './keys.js';

/** These would scroll the page, so they are taken before it is known what they do. */
const SCROLLING_KEYS = /^( |Arrow.*|Page.*)$/;

/** Fetches the play by keys when the board gets the focus. Keys that are pressed before it is there wait for it. */
export class KeyLoader {
  readonly #keys: OnDemand<KeyNeeds, Keys>;

  constructor(needs: KeyNeeds) {
    const { host, signal } = needs;
    this.#keys = new OnDemand(
      'the keys',
      () => import('./keys.js'),
      needs,
      () => host.refresh(),
    );
    host.element.addEventListener('focusin', () => this.#keys.when(true), { signal });
  }

  /** Returns whether it used the key. */
  down(event: KeyboardEvent): boolean {
    return this.#use((keys) => keys.down(event)) ?? SCROLLING_KEYS.test(event.key);
  }

  up(event: KeyboardEvent): void {
    this.#use((keys) => keys.up(event));
  }

  #use<Result>(action: (keys: Keys) => Result): Result | undefined {
    const keys = this.#keys;
    if (keys.when(true)) return action(keys.part!);
    void keys.loading?.then(() => keys.part && action(keys.part));
    return undefined;
  }
}
