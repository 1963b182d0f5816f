import { problemOf } from '../../core/util/errors.js';
import type { ThemeName } from '../element/attributes.js';
import { notifyEmptied } from './canvas.js';
import { type PointerTarget, Pointers } from './pointer.js';
import { watchSize } from './size-watcher.js';
import { paintBackdrop, textureOf } from './backdrop.js';
import { Stage } from './stage.js';
import { Theme } from './theme.js';
import type { Services } from '../services.js';

interface Deps extends Pick<Services, 'shadow' | 'fail' | 'waitFor'> {
  readonly pointerTarget: PointerTarget;
  /** Its size, pixel ratio or colours may have changed, and with `surely` they have. */
  readonly changed: (surely: boolean) => void;
}

/** What any view is drawn on and played through: the stage, the theme and the pointers. It notices when they change. */
export class Surface {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly pointers: Pointers;
  readonly #lifetime = new AbortController();
  #themeName?: ThemeName;

  constructor(private readonly deps: Deps) {
    const { shadow, pointerTarget } = deps;
    const { signal } = this.#lifetime;
    const [board, probes] = [shadow.find('.board'), shadow.find('.probes')];
    this.stage = new Stage(shadow.find('.stage'));
    this.theme = new Theme(probes);
    this.pointers = new Pointers(board, this.stage, pointerTarget, signal);

    watchSize(board, () => this.mayHaveChanged(), signal);
    probes.addEventListener('transitionend', () => this.mayHaveChanged(), { signal });
    // It doesn't bubble.
    shadow.find('.frame').addEventListener('contextrestored', notifyEmptied, { signal, capture: true });
  }

  /** Reads the size, the pixel ratio and the colours again. Returns whether any has changed. */
  measure(): boolean {
    this.stage.measure();
    const resized = this.stage.fitCanvases();
    return this.theme.refresh() || resized;
  }

  paintBackdrop(): void {
    paintBackdrop(this.deps.shadow.find('.backdrop'), this.theme);
  }

  /** Fetches the texture of a theme. */
  setTheme(name: ThemeName): void {
    const { changed, waitFor, fail } = this.deps;
    if (name === this.#themeName) return;
    this.#themeName = name;
    const apply = (texture?: HTMLCanvasElement): void => {
      if (name !== this.#themeName || texture === this.theme.texture || this.#lifetime.signal.aborted) return;
      this.theme.setTexture(texture);
      changed(true);
    };
    waitFor(textureOf(name).then(apply, (error: unknown) => fail(problemOf(error, 'load'))));
  }

  destroy(): void {
    this.#lifetime.abort();
    this.stage.destroy();
    this.deps.shadow.find('.probes').replaceChildren();
    this.theme.setTexture();
    this.paintBackdrop();
  }

  mayHaveChanged(): void {
    this.deps.changed(false);
    // A resized canvas is blank, and the next frame would be one too late.
    if (this.stage.dirty) this.stage.paint();
  }
}
