import type { PuzzleTypes } from '../core/puzzle.js';
import type { Runtime } from './runtime.js';
import { offeredControls } from './ui/controls.js';

const FIELDS =
  'input,textarea,select,audio,video,dialog,[role=textbox],[role=slider],[role=listbox],[role=combobox],[role=application]';

/** The Latin letter of a key in upper case, also on a keyboard for another script. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) && code.startsWith('Key') ? code.slice(3) : key.toUpperCase();

/** A key press in the spelling of `Control.key`. */
function shortcutOf(event: KeyboardEvent): string {
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) return letter;
  return `Ctrl+${letter === 'Z' && event.shiftKey ? 'Y' : letter}`;
}

/** Ends the preview, the solver or the stand-in for full screen. Returns whether there was one. */
function escape<T extends PuzzleTypes>(runtime: Runtime<T>): boolean {
  const { pictures, helper, fullscreen, element } = runtime;
  if (pictures?.previewing) runtime.resume();
  else if (helper.solving) helper.stop();
  else if (!fullscreen.leavePopover()) return false;
  element.requestUpdate();
  return true;
}

/** Sends keys to the view and the shortcuts: those pressed inside the tag, and with `keys="page"` any that are free. */
export function listenToKeys<T extends PuzzleTypes>(runtime: Runtime<T>, signal: AbortSignal): void {
  const handle = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0];
    if (!(target instanceof Element) || event.defaultPrevented || event.isComposing || runtime.form.disabled) return;
    const onBoard = target === runtime.find('.board');
    if (event.key === 'Escape' && runtime.panels.open) {
      event.preventDefault();
      return runtime.panels.close();
    }
    if (runtime.panels.open || (!onBoard && ((target as HTMLElement).isContentEditable || target.matches(FIELDS))))
      return;
    if (target.closest('dialog')?.contains(runtime.element) === false && !runtime.element.matches(':focus-within'))
      return;
    if (!onBoard && target !== document.body && [' ', 'Enter', 'Tab'].includes(event.key)) return;

    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    let used = plain && runtime.takesInput && runtime.surface?.view?.key(event);
    if (used) {
      runtime.takeInput();
    } else if (event.key === 'Escape') {
      used = escape(runtime);
    } else if (!event.altKey) {
      const control = offeredControls(runtime).find(({ key }) => key === shortcutOf(event));
      used = !!control;
      // Holding a key down may repeat undo and redo, but not a toggle or a new game.
      if (control && !control.disabled && !(event.repeat && plain)) runtime.use(control);
    }
    if (used) event.preventDefault();
  };
  const pageKeys = (): boolean => runtime.values.keys === 'page' && !!runtime.surface?.stage.visible;
  runtime.element.addEventListener('keydown', handle, { signal });
  addEventListener('keydown', (event) => pageKeys() && handle(event), { signal });
  addEventListener('keyup', (event) => runtime.surface?.view?.keyUp?.(event), { signal });
}
