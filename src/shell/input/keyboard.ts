import type { PuzzleTypes } from '../../core/puzzle.js';
import { type Host, whileConnected, windowOf } from '../host.js';
import { isComposing, isPlain, shortcutsOf } from './keys.js';
import type { Control } from '../ui/button.js';
import type { View } from '../stage/view.js';
import type { Services } from '../services.js';

const FIELDS =
  'input,textarea,select,audio,video,dialog,[role=textbox],[role=slider],[role=listbox],[role=combobox],[role=application],[role=toolbar]';
const HIDDEN_SELECTOR = '[hidden],[inert],[aria-hidden=true]';

interface Deps<T extends PuzzleTypes> extends Pick<Services<T>, 'state' | 'shadow' | 'panels'> {
  readonly view: () => Pick<View<T>, 'key' | 'keyUp'> | undefined;
  readonly isOnShow: () => boolean;
  readonly controls: () => Control[];
  readonly use: (control: Control) => void;
  /** Ends whatever Escape ends. Returns whether there was anything. */
  readonly escape: () => boolean;
  /** The view has used a key. */
  readonly boardUsed: () => void;
}

/** Whether a key that was pressed on `target` belongs to that element or to the page round it. */
function isTaken(target: Element, key: string, host: Host): boolean {
  if ((target as HTMLElement).isContentEditable || target.matches(FIELDS)) return true;
  const behindDialog = target.closest('dialog')?.contains(host) === false && !host.matches(':focus-within');
  return behindDialog || (target !== host.ownerDocument.body && [' ', 'Enter', 'Tab'].includes(key));
}

/** Sends keys to the view and the shortcuts: those pressed inside the tag, and with `keys="page"` any that are free. */
export function listenToKeys<T extends PuzzleTypes>(host: Host, deps: Deps<T>): void {
  const { state, shadow, panels, view } = deps;

  /** Returns whether it used the key. */
  const handle = (event: KeyboardEvent): boolean => {
    const target = event.composedPath()[0] as Element;
    if (!target.matches || event.defaultPrevented || isComposing(event) || state.disabled) return false;
    if (panels.open) {
      if (event.key === 'Escape') panels.close();
      return event.key === 'Escape';
    }
    if (target !== shadow.find('.board') && isTaken(target, event.key, host)) return false;

    const plain = isPlain(event);
    if (plain && state.takesInput && view()?.key(event)) {
      deps.boardUsed();
      return true;
    }
    if (event.key === 'Escape') return deps.escape();
    const shortcuts = shortcutsOf(event);
    const control = deps.controls().find(({ key }) => shortcuts.includes(key!));
    // Holding a key down may repeat undo and redo, but not a toggle or a new game.
    if (control && !control.disabled && !control.waiting && !(event.repeat && plain)) deps.use(control);
    return !!control;
  };
  const keyDown = (event: KeyboardEvent): void => {
    if (handle(event)) event.preventDefault();
  };
  const pageKeyDown = (event: KeyboardEvent): void => {
    // A screen reader drops the focus as it reads a dialog, which Escape must still close.
    const wanted = state.values.keys === 'page' || (panels.open && event.target === host.ownerDocument.body);
    // Slide shows and carousels keep the slides beside the present one laid out.
    const free = wanted && deps.isOnShow() && !host.closest(HIDDEN_SELECTOR);
    if (!free || !handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  whileConnected(host, (signal) => {
    host.addEventListener('keydown', keyDown, { signal });
    // While nothing has the focus, the puzzle comes before the page's shortcuts. Otherwise the page's widgets come first.
    const page = host.ownerDocument;
    page.documentElement.addEventListener('keydown', (event) => event.target === page.body && pageKeyDown(event), {
      signal,
    });
    windowOf(host).addEventListener('keydown', (event) => event.target === page.body || pageKeyDown(event), { signal });
    windowOf(host).addEventListener('keyup', (event) => view()?.keyUp?.(event), { signal, capture: true });
  });
}
