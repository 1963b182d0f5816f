import type { CSSResult } from 'lit';
import { problemOf } from '../../../core/errors.js';
import { loadChunk } from '../../../core/chunks.js';
import { adoptStyles } from '../../../shell/adopt-styles.js';
import type { ViewHost } from '../../../shell/view.js';
import type { JigsawTypes } from '../../engine/game.js';

/** After a failure, as when the connection is down, it tries again no sooner than this. */
const RETRY_MILLISECONDS = 3000;

type Host = Pick<ViewHost<JigsawTypes>, 'element' | 'fail'>;

/** What a module that is loaded on demand exports. It takes only types from the rest of the view, so that the tag stays one file. */
export interface Extra<Needs, Part> {
  readonly styles?: CSSResult;
  readonly default: new (needs: Needs) => Part;
}

/** A part of the view whose script is fetched when it is first wanted. */
export class OnDemand<Needs extends { host: Host; signal: AbortSignal }, Part> {
  part?: Part;
  /** Resolves once the part is there or has failed to load. */
  loading?: Promise<void>;
  #nextTry = 0;

  constructor(
    private readonly what: string,
    private readonly load: () => Promise<Extra<Needs, Part>>,
    private readonly needs: Needs,
    private readonly arrived: () => void,
  ) {}

  /** The part, if it is wanted and has come. */
  when(wanted: boolean): Part | undefined {
    if (wanted && performance.now() >= this.#nextTry) this.loading = this.#fetch();
    return wanted ? this.part : undefined;
  }

  async #fetch(): Promise<void> {
    const { host, signal } = this.needs;
    this.#nextTry = Infinity;
    try {
      const { styles, default: Made } = await loadChunk(this.what, this.load);
      if (signal.aborted) return;
      if (styles) adoptStyles(host.element, styles);
      this.part = new Made(this.needs);
      this.arrived();
    } catch (error) {
      this.#nextTry = performance.now() + RETRY_MILLISECONDS;
      host.fail(problemOf(error, 'load'));
    }
  }
}
