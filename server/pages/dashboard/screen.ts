// A screen is a function that draws it. Whatever changes its state calls `update`.
import { html } from 'lit';
import { messageOf } from '../../../src/core/util/errors.js';
import { call } from './api.js';
import { notify } from './dialogs.js';

export type Screen = () => unknown;

let draw = (): void => undefined;
let isDue = false;

export const drawWith = (drawPage: () => void): void => void (draw = drawPage);

export function update(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** Makes an event listener of some work, whose failure is shown. */
export const action =
  (work: (event: Event) => unknown) =>
  async (event: Event): Promise<void> => {
    try {
      await work(event);
    } catch (error) {
      notify(messageOf(error), true);
    }
    update();
  };

/** What a GET answers. With `pollMs`, it is asked again for as long as it is drawn. */
export class Remote<Value> {
  value?: Value;
  #error?: string;
  #drawn = true;
  #requestId = 0;
  #timer?: number;

  constructor(
    public path: string,
    private readonly pollMs?: number,
  ) {
    void this.reload();
  }

  /** The value, for what draws it without `render`. */
  get watched(): Value | undefined {
    this.#drawn = true;
    return this.value;
  }

  async reload(): Promise<void> {
    const requestId = ++this.#requestId;
    clearTimeout(this.#timer);
    const outcome = await call<Value>('GET', this.path).then(
      (value) => ({ value, error: undefined }),
      (error) => ({ value: this.value, error: messageOf(error) }),
    );
    if (requestId !== this.#requestId) return;
    [this.value, this.#error, this.#drawn] = [outcome.value, outcome.error, false];
    update();
    if (this.pollMs) this.#timer = setTimeout(() => this.#drawn && void this.reload(), this.pollMs);
  }

  /** Makes an event listener of a change on the server, after which this is read again. `ask` may call it off. */
  mutation(work: (event: Event) => unknown, ask?: () => Promise<boolean>): (event: Event) => Promise<void> {
    return action(async (event) => {
      if (ask && !(await ask())) return;
      await work(event);
      await this.reload();
    });
  }

  render(show: (value: Value) => unknown): unknown {
    this.#drawn = true;
    const error = this.#error && html`<p class="fault" role="alert">${this.#error}</p>`;
    return [error, this.value === undefined ? (error ? '' : html`<p class="note">Loading…</p>`) : show(this.value)];
  }
}
