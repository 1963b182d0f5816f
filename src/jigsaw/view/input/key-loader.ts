import type { OnDemand } from '../../../shell/on-demand.js';
import { Extra } from '../extras/extra.js';
import type { default as Keys, KeyNeeds } from './keys.js';

/** These would scroll the page, so they are taken before it is known what they do. */
const SCROLLING_KEYS = /^( |Arrow.*|Page.*)$/;

const loadKeys = () => import('./keys.js');

interface Needs extends KeyNeeds {
  readonly onDemand: OnDemand;
  readonly signal: AbortSignal;
}

/** Fetches the play by keys when the board gets the focus. Keys that are pressed before it is there wait for it. */
export class KeyLoader {
  readonly #keys: Extra<Needs, Keys>;

  constructor(private readonly needs: Needs) {
    this.#keys = new Extra<Needs, Keys>('the keys', loadKeys, needs);
    needs.host.element.addEventListener('focusin', () => this.#keys.when(true), { signal: needs.signal });
  }

  /** Returns whether it used the key. */
  down(event: KeyboardEvent): boolean {
    return this.#use((keys) => keys.down(event)) ?? SCROLLING_KEYS.test(event.key);
  }

  up(event: KeyboardEvent): void {
    this.#use((keys) => keys.up(event));
  }

  #use<Result>(action: (keys: Keys) => Result): Result | undefined {
    const { onDemand, signal } = this.needs;
    const attempt = (): Result | undefined => {
      const keys = this.#keys.when(!signal.aborted);
      return keys && action(keys);
    };
    if (this.#keys.when(true)) return attempt();
    void onDemand.loading(loadKeys)?.then(attempt);
    return undefined;
  }
}
