import { isObject } from '../../core/util/data.js';
import ENGLISH from '../../locales/en.js';
import { LANGUAGES } from '../../locales/languages.js';
import type { Params, Phrase, Strings } from '../../locales/types.js';

/** These write whole numbers without a formatter, the first of which costs a seventh of a tag's whole start. */
const PLAIN_ENGLISH = /^en(-US|-GB)?$/;

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

function nearestLocale(element: Element): string {
  for (let at: Element | undefined = element; at; at = (at.getRootNode() as Partial<ShadowRoot>).host) {
    const lang = at.closest('[lang]')?.getAttribute('lang');
    if (lang == null) continue;
    try {
      return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0];
    } catch {
      break;
    }
  }
  return 'en';
}

const knownRules = new Map<string, Intl.PluralRules>();

/** Making these is slow, and every move's announcement needs them. */
function pluralRules(locale: string): Intl.PluralRules {
  if (!knownRules.has(locale)) knownRules.set(locale, new Intl.PluralRules(locale));
  return knownRules.get(locale)!;
}

const watchers = new Set<() => void>();
// Made out here, as a closure inside `watchLanguage` would keep its first caller in memory.
const notifyWatchers = (): void => watchers.forEach((watcher) => watcher());
let observer: MutationObserver | undefined;

/** Calls `watcher` when any `lang` in the `page` changes, until `signal` aborts. */
export function watchLanguage(page: Document, watcher: () => void, signal: AbortSignal): void {
  observer ??= new MutationObserver(notifyWatchers);
  observer.observe(page, { subtree: true, attributeFilter: ['lang'] });
  watchers.add(watcher);
  signal.addEventListener('abort', () => {
    watchers.delete(watcher);
    if (!watchers.size) observer?.disconnect();
  });
}

/** The text of one tag, in the language of its place in the page. */
export class Translator {
  /** The author's own wording. */
  overrides?: Strings | null;
  /** The page's, for numbers and dates. */
  locale = 'en';
  /** The language that the text is really in. */
  language = 'en';
  #phrases: Readonly<Record<string, Strings | undefined>> = ENGLISH;
  #numbers?: Intl.NumberFormat;
  #requestId = 0;

  /** `section` names the puzzle whose own phrases it has, beside the shared ones. */
  constructor(private readonly section = 'shared') {}

  /** Takes the language round `element`, and tells whether that is another. Rejects if its text can't be loaded. */
  async useLanguageOf(element: Element): Promise<boolean> {
    const locale = nearestLocale(element);
    const language = LANGUAGES[locale.split('-')[0]] as (typeof LANGUAGES)[string] | undefined;
    const requestId = ++this.#requestId;
    const phrases = language ? (await language.file.load()).default : ENGLISH;
    if (requestId !== this.#requestId || locale === this.locale) return false;
    this.#phrases = phrases;
    // A page's first formatter is slow to make, so it is made here and not in the task that shows the first deal.
    this.#numbers = PLAIN_ENGLISH.test(locale) ? undefined : new Intl.NumberFormat(locale);
    this.locale = locale;
    this.language = language ? locale : 'en';
    return true;
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    if (!options && PLAIN_ENGLISH.test(this.locale) && Number.isSafeInteger(value)) {
      return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');
    }
    return (
      options ? new Intl.NumberFormat(this.locale, options) : (this.#numbers ??= new Intl.NumberFormat(this.locale))
    ).format(value);
  }

  /** Rounded down, so that it reads 100% only at the end. */
  percent(fraction: number): string {
    const whole = Math.floor(fraction * 100 + 1e-9);
    return PLAIN_ENGLISH.test(this.locale) ? `${whole}%` : this.number(whole / 100, { style: 'percent' });
  }

  /** A day such as `2026-12-25`, in words. */
  day(day: string, dateStyle: 'full' | 'medium' = 'full'): string {
    return new Date(day).toLocaleDateString(this.locale, { dateStyle, timeZone: 'UTC' });
  }

  /** Milliseconds as `1:05` or `1:00:05`, and under rules that have an inspection as `1:05.42`. */
  time(milliseconds: number, rules?: object): string {
    if (milliseconds === Infinity) return this.text('dnf');
    const seconds = Math.floor(milliseconds / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    const digits = (part: number, least = 2): string => this.number(part).padStart(least, this.number(0));
    const whole = parts.map((part, index) => digits(part, index ? 2 : 1)).join(':');
    const point = rules && 'inspection' in rules && this.number(0.5).slice(1, -1);
    return point ? whole + point + digits(Math.floor(milliseconds / 10) % 100) : whole;
  }

  readonly text = (key: string, params: Params = {}): string => {
    const own = this.#choose(this.overrides?.[key], this.locale, params);
    const phrase =
      own ?? this.#choose(this.#phrases[this.section]?.[key] ?? this.#phrases.shared![key], this.language, params);
    return (phrase ?? key).replace(/{(\w+)}/g, (place, name: string) => {
      const value = Object.hasOwn(params, name) ? params[name] : place;
      if (typeof value === 'number') return this.number(value);
      // Isolated, or a Hebrew date or name in an English sentence would be mixed up with the words round it.
      return this.language !== 'ar' && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
    });
  };

  #choose(phrase: Phrase | undefined, locale: string, { count }: Params): string | undefined {
    const text = isObject(phrase) ? (phrase[pluralRules(locale).select(Number(count))] ?? phrase.other) : phrase;
    return typeof text === 'string' ? text : undefined;
  }
}
