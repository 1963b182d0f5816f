import { InputError } from '../core/errors.js';
import { DEAL_ATTRIBUTES } from '../core/puzzle.js';
import { type AttributeTable, type ValuesOf, rule, setting } from '../core/settings.js';
import {
  type Reader,
  asText,
  choice,
  listed,
  orNone,
  readDuration,
  readSwitch,
  readText,
  switchWord,
  tidy,
} from '../core/values.js';

export const THEMES = ['auto', 'light', 'dark', 'zen', 'aluminum'] as const;
export type ThemeName = (typeof THEMES)[number];
export const THEME = setting(choice(THEMES, { aluminium: 'aluminum' }), 'auto');

const DEFAULT_CONTROLS =
  'new restart undo redo pause hint preview difficulty scores fullscreen moves time help archive gallery stats'.split(
    ' ',
  );
const OTHER_CONTROLS = 'solve image theme share sound progress'.split(' ');

/** Reads a list of controls, or changes to the `defaults`. */
const controlList =
  (defaults: readonly string[], known: readonly string[]): Reader<readonly string[]> =>
  (value) => {
    const typed = tidy(value).toLowerCase().replace(/[–—−]/g, '-');
    if (switchWord(typed) !== undefined) return switchWord(typed) ? defaults : [];
    const items = [...typed.matchAll(/(?:([+-])\s*)?([^\s,;+-]+)/g)];
    const offered = new Set(items[0]?.[1] ? defaults : []);
    for (const [, sign, name] of items) {
      if (name === 'none') continue;
      if (name !== 'all' && !known.includes(name)) {
        throw new InputError(`There is no control "${name.slice(0, 20)}". Use all, none, ${listed(known)}.`);
      }
      for (const one of name === 'all' ? known : [name]) offered[sign === '-' ? 'delete' : 'add'](one);
    }
    return [...offered];
  };

function readPersist(value: unknown): string {
  const state = switchWord(value);
  return state === undefined ? readText(value) : state ? 'on' : 'off';
}

function readPage(value: unknown): string {
  const address = readText(value);
  if (!/^(https?:\/\/[^\s/]|[^:]*([/?#]|$))/i.test(address)) throw new InputError('Give an http or https address.');
  return address;
}

/** Reads a list of values of the attribute `chosen`, such as `24 48 100` or `3, 4, 5 x 4`. */
const choiceList =
  (chosen: Reader<unknown>): Reader<string[]> =>
  (value) => {
    const reads = (choice: string): boolean => {
      try {
        return !!chosen(choice);
      } catch {
        return false;
      }
    };
    const words = tidy(Array.isArray(value) ? value.map(asText).join(' ') : value)
      .replace(/\s*([x×*]|by)\s*/gi, 'x')
      .split(/,?[\s;|/、]+/);
    // A comma may part two choices, or group the thousands of one.
    const choices = words
      .flatMap((word) => (reads(word) ? word.replace(/[,.'’]/g, '') : word.split(',')))
      .filter(Boolean);
    choices.forEach(chosen);
    if (!choices.length) throw new InputError('Give one or more, parted by spaces.');
    return [...new Set(choices)];
  };

const sharedAttributes = (defaults: readonly string[], known: readonly string[]) => ({
  ...DEAL_ATTRIBUTES,
  theme: THEME,
  controls: setting(controlList(defaults, known), defaults),
  toolbar: setting(readSwitch, true),
  keys: setting(choice(['focus', 'page']), 'focus'),
  persist: setting(readPersist, 'on'),
  persistWas: setting(readText),
  heading: setting(readText),
  caption: setting(readText),
  shareText: setting(readText),
  shareUrl: setting(readPage),
  server: setting(readPage),
  idleReset: setting(orNone(readDuration)),
  start: setting(choice(['move', 'button']), 'move'),
  player: setting(readText),
  sound: setting(readSwitch, false),
  music: setting(orNone(readText)),
  loading: setting(choice(['eager', 'lazy']), 'eager'),
});

export type SharedValues = ValuesOf<ReturnType<typeof sharedAttributes>> & {
  readonly alt?: string;
  readonly method?: string;
  readonly thumbnail?: boolean;
};

/** Every attribute of a puzzle: the shared ones, and its own. */
export function attributesOf(puzzle: {
  attributes: AttributeTable;
  controls: Readonly<Record<string, boolean>>;
  chosenBy?: string;
}): AttributeTable {
  const own = Object.keys(puzzle.controls);
  const defaults = [...DEFAULT_CONTROLS, ...own.filter((name) => puzzle.controls[name])];
  const known = [...new Set([...DEFAULT_CONTROLS, ...OTHER_CONTROLS, ...own])];
  const choices = rule(choiceList(puzzle.attributes[puzzle.chosenBy ?? 'size'].read));
  return { ...sharedAttributes(defaults, known), choices, ...puzzle.attributes };
}
