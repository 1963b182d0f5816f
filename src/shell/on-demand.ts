import type { CSSResult } from 'lit';
import { problemOf } from '../core/errors.js';
import { loadChunk } from '../core/chunks.js';
import { adoptStyles } from './adopt-styles.js';
import type { ViewServices } from './view.js';

type Host = Pick<ViewServices, 'fail'> & { readonly element: HTMLElement };

const loaded = new Map<unknown, object>();

/** Fetches a module, so that any view's `get` has it at once. */
export const preload = (what: string, load: () => Promise<object>): Promise<unknown> =>
  loadChunk(what, load).then((fetched) => loaded.set(load, fetched));

/** The parts of a view that a visitor may never need. Each is fetched when first asked for. */
export class OnDemand {
  /** Resolves once all that has been asked for so far is there, or has failed. */
  ready?: Promise<void>;
  readonly #asked = new Map<unknown, Promise<void>>();
  readonly #failed = new Set<unknown>();
  #destroyed = false;

  /** `arrived` is told when there is something new to show. */
  constructor(
    private readonly host: Host,
    private readonly arrived: () => void,
  ) {}

  /** The module, if it is there yet. `load` must be the same function every time. Its `styles` join the tag's. */
  get<Module extends object>(what: string, load: () => Promise<Module>): Module | undefined {
    const module = loaded.get(load) as (Module & { styles?: CSSResult }) | undefined;
    if (!module && !this.#asked.has(load)) {
      const fetching = preload(what, load);
      fetching.catch(() => this.#failed.add(load));
      this.#asked.set(load, this.waitFor(fetching));
    }
    if (module?.styles) adoptStyles(this.host.element, module.styles);
    return module;
  }

  /** Resolves once a module that has been asked for is there, or has failed. */
  loading(load: unknown): Promise<void> | undefined {
    return this.#asked.get(load);
  }

  waitFor(work: Promise<unknown>): Promise<void> {
    const done = work.then(this.tell, (error: unknown) => this.host.fail(problemOf(error, 'load')));
    this.ready = Promise.all([this.ready, done]).then(() => undefined);
    return done;
  }

  /** Says that something has arrived, unless the view has gone. */
  readonly tell = (): void => {
    if (!this.#destroyed) this.arrived();
  };

  /** Lets what failed be tried again. */
  retry(): void {
    for (const load of this.#failed) this.#asked.delete(load);
    this.#failed.clear();
  }

  destroy(): void {
    this.#destroyed = true;
  }
}
