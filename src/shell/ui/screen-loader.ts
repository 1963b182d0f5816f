import { loadChunk } from '../../core/chunks.js';
import { problemOf } from '../../core/errors.js';
import { LoadOnce } from '../../core/load-once.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Fail } from '../controllers/notices.js';
import type { Host } from '../host.js';
import type { ScreenNeeds } from '../screens/needs.js';
import type { Panels } from '../screens/panels.js';
import type { Screens } from '../screens/screens.js';

interface Needs<T extends PuzzleTypes> extends Omit<ScreenNeeds<T>, 'panels'> {
  readonly waitFor: (work: Promise<unknown>) => void;
  readonly hasOffer: () => boolean;
  readonly fail: Fail;
}

/** Fetches the screens round a game when one is needed, and stands in for their panels. */
export class ScreenLoader<T extends PuzzleTypes> implements Omit<Panels, 'pick'> {
  readonly #screens: LoadOnce<Screens<T>>;

  constructor(
    host: Host,
    private readonly needs: Needs<T>,
  ) {
    const { state, onNewMatch, waitFor } = needs;
    const make = async (): Promise<Screens<T>> => {
      const { Screens } = await loadChunk('the menus', () => import('../screens/screens.js'));
      return new Screens(host, needs);
    };
    this.#screens = new LoadOnce(make, () => host.requestUpdate());
    let wasNeeded = false;
    const loadIfNeeded = (): void => {
      const needed = state.boardHidden || !!state.match?.ending || needs.hasOffer();
      if (needed && !wasNeeded) waitFor(this.#screens.tryLoading().then((loaded) => loaded?.ready));
      wasNeeded = needed;
    };
    host.addController({ hostUpdate: loadIfNeeded });
    onNewMatch(({ match, signal }) =>
      match.subscribe(
        {
          ended: (ending) =>
            ending === 'won' && void this.#screens.tryLoading().then((loaded) => signal.aborted || loaded?.celebrate()),
        },
        signal,
      ),
    );
  }

  get loaded(): Screens<T> | undefined {
    return this.#screens.value;
  }

  prepare(): void {
    void this.#screens.tryLoading();
  }

  get open(): boolean {
    return !!this.loaded?.panels.open;
  }

  readonly close: Panels['close'] = (restoreFocus) => this.loaded?.panels.close(restoreFocus);
  readonly show: Panels['show'] = (panel) => this.#use(({ panels }) => panels.show(panel));
  readonly menu: Panels['menu'] = (controls) => this.#use(({ panels }) => panels.menu(controls));

  confirm(label: string, run: () => void): void {
    const { state } = this.needs;
    const { match } = state;
    this.#use(({ panels }) => match === state.match && panels.confirm(label, run));
  }

  render(): unknown {
    return this.loaded?.panels.render();
  }

  openDialog(name: keyof Screens<T>['dialogs']): void {
    this.#use((screens) => screens.dialogs[name]());
  }

  /** At once where the script is there, as a share sheet must open from the player's own tap. */
  #use(action: (screens: Screens<T>) => unknown): void {
    const { waitFor, fail } = this.needs;
    const tell = (error: unknown): void => fail(problemOf(error, 'load'), true);
    if (this.loaded) action(this.loaded);
    else waitFor(this.#screens.load().then((screens) => void action(screens), tell));
  }
}
