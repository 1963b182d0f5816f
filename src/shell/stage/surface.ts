import { problemOf } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Origin } from '../../core/session.js';
import type { ThemeName } from '../attributes.js';
import { boardFile } from '../board-file.js';
import type { Runtime } from '../runtime.js';
import { renderButton } from '../ui/controls.js';
import type { View, ViewHost } from '../view.js';
import { Pointers } from './pointer.js';
import { paintBackdrop, textureOf } from './skin.js';
import { Stage } from './stage.js';
import { Theme } from './theme.js';

/** The stage, theme, pointer input and view of a tag that is in a document. The match outlives it. */
export class Surface<T extends PuzzleTypes> {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly pointers: Pointers;
  view?: View<T>;
  /** The width of the tag, which decides how many buttons fit. */
  width = 0;
  readonly #runtime: Runtime<T>;
  readonly #life = new AbortController();
  #skin?: ThemeName;

  constructor(runtime: Runtime<T>) {
    const { signal } = this.#life;
    const [board, probes] = [runtime.find('.board'), runtime.find('.probes')];
    this.#runtime = runtime;
    this.stage = new Stage(runtime.find('.stage'));
    this.theme = new Theme(probes);
    this.pointers = new Pointers(
      board,
      this.stage,
      {
        press: (press) => (runtime.takeInput(true) ? this.view?.press(press) : undefined),
        hover: (point) => (runtime.takesInput ? this.view?.hover?.(point) : undefined),
        wheel: (point, event) => runtime.takesInput && !!this.view?.wheel?.(point, event),
      },
      signal,
    );

    const resizes = new ResizeObserver(() => this.#follow());
    resizes.observe(board);
    signal.onabort = () => resizes.disconnect();
    probes.addEventListener('transitionend', () => this.#follow(), { signal });
    this.#watchPixelRatio();
  }

  /** Makes the view of the runtime's match. */
  show(origin: Origin): void {
    const runtime = this.#runtime;
    const { stage, theme } = this;
    const { match, session, element } = runtime;
    this.#removeView();
    if (!match) return;
    const host: ViewHost<T> = {
      element,
      match,
      origin,
      picture: session.picture,
      stage,
      theme,
      get values() {
        return runtime.values;
      },
      get playable() {
        return runtime.takesInput && match.open;
      },
      play: (move) => runtime.takesInput && match.play(move, 'player'),
      choose: (name, value) => runtime.choose(name, value),
      offers: (control) => runtime.offers(control),
      text: runtime.text,
      announce: (text) => runtime.announce(() => text),
      sound: (effect) => runtime.sound.play(effect),
      progress: (fraction) => runtime.showProgress(fraction),
      button: (control) => renderButton(runtime, control),
      toBlob: (type) => boardFile(runtime, type),
      refresh: () => element.requestUpdate(),
    };
    runtime.renderNow();
    stage.measure();
    this.theme.refresh();
    this.view = runtime.definition.createView(host);
    // Its templates and its goal may depend on where things are.
    this.view.layout();
    element.requestUpdate();
    this.layout();
  }

  /** Brings the template, the stage and the view up to date. Unless `always`, the view is left alone if nothing changed. */
  layout(always = true): void {
    const runtime = this.#runtime;
    runtime.renderNow();
    const width = runtime.find('.frame').clientWidth;
    if (width !== this.width) {
      this.width = width;
      runtime.element.requestUpdate();
    }
    this.#wearSkin(runtime.values.theme);
    const changes = [this.stage.measure(), this.theme.refresh(), always];
    if (!changes.includes(true)) return;
    paintBackdrop(runtime.find('.backdrop'), this.theme);
    this.view?.layout();
    runtime.element.requestUpdate();
  }

  locate(what: unknown): DOMRect | undefined {
    const { element, boardHidden } = this.#runtime;
    if (!element.isConnected || boardHidden) return undefined;
    this.layout(false);
    const rect = this.stage.visible ? this.view?.locate(what) : undefined;
    return rect && this.stage.toViewport(rect);
  }

  destroy(): void {
    this.#life.abort();
    this.#removeView();
    this.stage.destroy();
    this.#runtime.find('.probes').replaceChildren();
    this.theme.setTexture();
    paintBackdrop(this.#runtime.find('.backdrop'), this.theme);
  }

  #follow(): void {
    if (!this.#runtime.element.isConnected) return;
    this.layout(false);
    // A resized canvas is blank, and the next frame would be one too late.
    this.stage.paint();
  }

  #removeView(): void {
    this.pointers.cancel();
    this.view?.destroy?.();
    this.view = undefined;
    this.stage.clear();
    this.#runtime.showProgress();
  }

  #wearSkin(name: ThemeName): void {
    if (name === this.#skin) return;
    this.#skin = name;
    const wear = (texture?: HTMLCanvasElement): void => {
      if (name !== this.#skin || texture === this.theme.texture || this.#life.signal.aborted) return;
      this.theme.setTexture(texture);
      this.layout();
    };
    this.#runtime.waitFor(
      textureOf(name).then(wear, (error: unknown) => this.#runtime.failed(problemOf(error, 'load'))),
    );
  }

  #watchPixelRatio(): void {
    const changed = (): void => {
      this.#follow();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: this.#life.signal,
    });
  }
}
