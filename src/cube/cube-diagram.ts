import { type Problem, problemOf } from '../core/util/errors.js';
import { type PropertiesOf, Settings } from '../core/attributes/settings.js';
import { adoptStyles } from '../shell/element/adopt-styles.js';
import { repairContent } from '../shell/element/authored-content.js';
import { adoptEarlyProperties, define, defineProperties } from '../shell/element/define.js';
import { fire } from '../shell/element/events.js';
import { type DiagramValues, diagramAttributes } from './diagram/attributes.js';
import { createSvg, diagramStyles } from './diagram/elements.js';
import { diagramOf } from './diagram/shapes.js';
import { browserKnowsColor } from './drawing/colors.js';

const ATTRIBUTES = diagramAttributes(browserKnowsColor);

/** Importing a tag on a server must not throw. */
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as unknown as typeof HTMLElement);

/**
 * A still picture of a cube, as SVG.
 *
 * @tag cube-diagram
 *
 * @fires {PuzzleEvent<'puzzle-error'>} puzzle-error - An attribute can't be used: `{code, message}`.
 *
 * @csspart picture - The `<svg>`.
 * @csspart error - An error on show.
 *
 * @cssprop --puzzle-cube - The body of the cube.
 * @cssprop --puzzle-sticker-u - The stickers of the top face. It wins over `colors`, as the next five do.
 * @cssprop --puzzle-sticker-r - The stickers of the right face.
 * @cssprop --puzzle-sticker-f - The stickers of the front face.
 * @cssprop --puzzle-sticker-d - The stickers of the bottom face.
 * @cssprop --puzzle-sticker-l - The stickers of the left face.
 * @cssprop --puzzle-sticker-b - The stickers of the back face.
 * @cssprop --puzzle-sticker-masked - The stickers that `mask` greys.
 */
export class CubeDiagram extends Base {
  /** Registers this tag under a name of your choice. A name that is taken is left alone. */
  static define(name: string = 'cube-diagram'): void {
    define(name, this);
  }

  /** @internal */
  static get observedAttributes(): string[] {
    return defineProperties(
      this.prototype,
      ATTRIBUTES,
      (diagram) => diagram.#settings,
      (diagram, name, value) => diagram.#set(name, value),
    );
  }

  readonly #settings = new Settings(ATTRIBUTES);
  readonly #root = this.attachShadow({ mode: 'open' });
  #stale = true;
  #problem?: Problem;

  /** Resolves once the picture shows all changes so far, or `error` is set. */
  get ready(): Promise<void> {
    return Promise.resolve().then(() => this.#draw());
  }

  /** The `{code, message}` of the error on show, or `null`. */
  get error(): Problem | null {
    this.#draw();
    return this.#problem ?? null;
  }

  /** @internal */
  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#set(name, value);
  }

  /** @internal */
  connectedCallback(): void {
    adoptEarlyProperties(this);
    adoptStyles(this, diagramStyles);
    repairContent(this);
    void this.ready;
  }

  #set(name: string, value: unknown): void {
    if (!this.#settings.set(name, value)) return;
    this.#stale = true;
    // Several attributes may change together, and make sense only then.
    if (this.isConnected) void this.ready;
  }

  #show(content: Element): void {
    this.#root.querySelector('[part]')?.remove();
    this.#root.prepend(content);
  }

  #draw(): void {
    if (!this.#stale) return;
    const before = this.#problem;
    this.#stale = false;
    this.#problem = this.#settings.problems.at(0)?.[1];
    try {
      // A wrong picture would teach a wrong case, so any bad value leaves only its message.
      const values = this.#settings.values as DiagramValues;
      if (!this.#problem) return this.#show(createSvg(diagramOf(values)));
    } catch (error) {
      this.#problem = problemOf(error, 'attribute');
    }
    const { code, message } = this.#problem;
    const note = Object.assign(document.createElement('p'), { part: 'error', role: 'alert', textContent: message });
    this.#show(note);
    if (message !== before?.message) fire(this, 'puzzle-error', { code, message });
  }
}

export interface CubeDiagram extends PropertiesOf<typeof ATTRIBUTES> {}

CubeDiagram.define();

declare global {
  interface HTMLElementTagNameMap {
    'cube-diagram': CubeDiagram;
  }
}
