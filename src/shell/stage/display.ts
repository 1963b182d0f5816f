import type { PuzzleTypes } from '../../core/puzzle.js';
import type { NewMatch } from '../../core/session/new-match.js';
import { Subscribers } from '../../core/util/subscribers.js';
import { type Host, whileConnected } from '../host.js';
import type { View, ViewHost, ViewServices } from './view.js';
import { canvasesEmptied } from './canvas.js';
import type { Gesture } from './pointer.js';
import { watchScale } from './scale-watcher.js';
import type { Stage } from './stage.js';
import { Surface } from './surface.js';
import type { Theme } from './theme.js';
import type { Services } from '../services.js';

const RESTORE_DELAY_MS = 50;

interface Deps<T extends PuzzleTypes> extends Pick<Services<T>, 'state' | 'shadow'> {
  readonly createView: (host: ViewHost<T>) => View<T>;
  readonly services: ViewServices;
  /** The player has touched the board. */
  readonly boardUsed: () => void;
}

/** Keeps a view of the match in play, for as long as the tag is in a document. The match outlives it. */
export class Display<T extends PuzzleTypes> {
  view?: View<T>;
  /** The width of the tag, which decides how many buttons fit. */
  width = 0;
  /** Told whenever the stage has been measured, before the view lays itself out. */
  readonly measured = new Subscribers<(stage: Stage) => void>();
  /** Told when the view has something new to remember. */
  readonly viewChanged = new Subscribers<(isWork: boolean) => void>();
  #surface?: Surface;
  #deal?: NewMatch<T>;
  /** Of the match in play, while it has no view. */
  #memory?: unknown;
  /** The picture that the view was made with. */
  #picture?: unknown;
  /** The attribute values at the view's last layout. */
  #values?: object;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps<T>,
  ) {
    let timer: ReturnType<typeof setTimeout>;
    // Canvases come back one by one. A new view makes every bitmap anew, whichever of them were emptied.
    const drawAgain = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        this.release();
        if (host.isConnected) this.#makeView('restored');
      }, RESTORE_DELAY_MS);
    };
    let page = host.ownerDocument;
    whileConnected(host, (signal) => {
      // A surface belongs to one window.
      if (page !== host.ownerDocument) this.release();
      page = host.ownerDocument;
      // Its new place may have other colours.
      if (this.view) queueMicrotask(() => this.layout(false));
      else this.#makeView('restored');
      watchScale(host, () => this.#surface?.mayHaveChanged(), signal);
      signal.addEventListener('abort', () => this.cancelGestures());
      canvasesEmptied.add(drawAgain, signal);
    });
  }

  get stage(): Stage | undefined {
    return this.#surface?.stage;
  }

  get theme(): Theme | undefined {
    return this.#surface?.theme;
  }

  /** Makes the surface ahead of the first view. For a wait, such as a picture's download. */
  prepare(): void {
    if (this.#surface || !this.host.isConnected) return;
    this.deps.shadow.renderNow();
    this.#surface = this.#makeSurface();
    this.layout();
  }

  show(deal: NewMatch<T>): void {
    this.#removeView();
    this.#deal = deal;
    this.#memory = deal.saved?.view ?? deal.view;
    deal.match.subscribe(
      {
        stepped: (change) => this.view?.stepped(change),
        jumped: () => this.view?.stepped(),
        paused: () => this.cancelGestures(),
        ended: () => this.cancelGestures(),
      },
      deal.signal,
    );
    if (this.host.isConnected) this.#makeView(deal.origin);
    else this.release();
  }

  /** Brings the template, the stage and the view up to date. Unless `always`, the view is left alone if nothing changed. */
  layout(always = true): void {
    const { shadow, state } = this.deps;
    const surface = this.#surface;
    if (!surface || !this.host.isConnected) return;
    // A game goes on when the author gives its picture another file.
    if (this.view && this.#picture !== state.picture) return this.#makeView('restored');
    shadow.renderNow();
    surface.setTheme(state.values.theme);
    this.#measureFrame();
    const changed = surface.measure();
    this.measured.each((listener) => listener(surface.stage));
    if (!changed && !always && this.#values === state.values) return;
    this.#values = state.values;
    surface.paintBackdrop();
    this.view?.layout();
    this.host.requestUpdate();
  }

  locate(what: unknown): DOMRect | undefined {
    const { stage } = this;
    if (!stage || !this.host.isConnected || this.deps.state.boardHidden) return undefined;
    this.layout(false);
    const rect = stage.visible ? this.view?.locate(what) : undefined;
    return rect && stage.toViewport(rect);
  }

  /** What the view wants kept with its game. */
  get memory(): unknown {
    return this.view?.memory?.() ?? this.#memory;
  }

  /** Drops whatever the player's pointers are in the middle of. */
  cancelGestures(): void {
    this.#surface?.pointers.cancel();
  }

  /** Frees the view and its canvases. */
  release(): void {
    this.#removeView();
    this.#surface?.destroy();
    this.#surface = undefined;
    this.width = 0;
    this.host.requestUpdate();
  }

  #measureFrame(): void {
    const width = this.deps.shadow.find('.frame').clientWidth;
    if (width !== this.width) this.host.requestUpdate();
    this.width = width;
  }

  #makeView(origin: NewMatch<T>['origin']): void {
    if (!this.#deal) return;
    const { host } = this;
    const { state, shadow, services, createView } = this.deps;
    const { match } = this.#deal;
    this.#removeView();
    host.requestUpdate();
    shadow.renderNow();
    const surface = (this.#surface ??= this.#makeSurface());
    const { stage, theme } = surface;
    // The canvases are sized later, in `layout`: that is slow, and the view's own rows may still change the size.
    this.#measureFrame();
    stage.measure();
    theme.refresh();
    this.measured.each((listener) => listener(stage));
    this.#picture = state.picture;
    this.view = createView({
      ...services,
      element: host,
      match,
      origin,
      picture: state.picture,
      memory: this.#memory,
      remember: (isWork = false) => this.viewChanged.each((listener) => listener(isWork)),
      stage,
      theme,
      get values() {
        return state.values;
      },
      get alt() {
        return state.alt;
      },
      get playable() {
        return state.takesInput && match.open;
      },
      play: (move) => state.takesInput && match.play(move, 'player'),
      offers: (control) => state.offers(control),
      refresh: () => host.requestUpdate(),
      deferRendering: (milliseconds) => void (shadow.renderAfter = performance.now() + milliseconds),
    });
    // Its templates and its goal may depend on where things are.
    this.view.layout();
    host.requestUpdate();
    this.layout();
  }

  #makeSurface(): Surface {
    const { state, shadow, services, boardUsed } = this.deps;
    return new Surface({
      shadow,
      waitFor: services.waitFor,
      fail: services.fail,
      changed: (always) => this.layout(always),
      pointerTarget: {
        press: (press) => {
          if (!state.takesInput) return undefined;
          shadow.focusBoard({ preventScroll: true, focusVisible: false });
          const gesture = this.view?.press(press);
          if (!press.touch || (gesture && !gesture.scrolls)) {
            boardUsed();
            return gesture;
          }
          // The touch may be only a scroll of the page, which must not stop the solver. The page would cancel it.
          const end: Gesture['end'] = (point, tap) => {
            boardUsed();
            gesture?.end?.(point, tap);
          };
          return gesture && { ...gesture, end };
        },
        zooms: () => !!this.view?.zooms,
        hover: (point) => (state.takesInput ? this.view?.hover?.(point) : undefined),
        wheel: (point, event) => state.takesInput && !!this.view?.wheel?.(point, event),
      },
    });
  }

  #removeView(): void {
    this.cancelGestures();
    this.#memory = this.memory;
    this.view?.destroy?.();
    this.view = undefined;
    this.stage?.clear();
    this.deps.services.progress();
  }
}
