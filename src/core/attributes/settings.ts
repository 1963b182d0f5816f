import { canonical, same } from '../util/data.js';
import { type Problem, problemOf, readAttribute } from '../util/errors.js';
import { type Reader, readSwitch } from './values.js';

/** What a property holds: a plain value as it was read, and otherwise what was given. */
type PropertyOf<Value> = undefined extends Value
  ? [Value] extends [boolean | undefined]
    ? boolean
    : (Value extends number ? number : Value extends readonly string[] ? readonly string[] : never) | string | null
  : Value extends object
    ? string | null
    : Value;

/**
 * The one declaration of an attribute. Its entry in a table gives the tag its attribute and its property. The entry's
 * JSDoc goes into the manifest and the docs, and its `@label`, `@help` and `@option` tags into the builder.
 */
export interface Attribute<Value, Property = PropertyOf<Value>> {
  readonly read: Reader<Value>;
  /** The value while the attribute is not set. */
  readonly fallback: Value;
  /** A change to it opens another puzzle. */
  readonly rule?: boolean;
  /** It is a rule only while the attribute of this name is not at its default. */
  readonly ruleWith?: string;
  /** Only its type is used. */
  readonly property?: Property;
}

/** Attributes by the name of their property. */
export type AttributeTable = Readonly<Record<string, Attribute<unknown, unknown>>>;
export type ValuesOf<Table extends AttributeTable> = { readonly [Name in keyof Table]: Table[Name]['fallback'] };
export type PropertiesOf<Table extends AttributeTable> = { [Name in keyof Table]: Required<Table[Name]>['property'] };
export type Values = Readonly<Record<string, unknown>>;

interface Declare {
  <Value, Property = PropertyOf<Value | undefined>>(read: Reader<Value>): Attribute<Value | undefined, Property>;
  <Value, Property = PropertyOf<Value>>(read: Reader<Value>, fallback: NoInfer<Value>): Attribute<Value, Property>;
}

/** An attribute that never disturbs a game. */
export const setting: Declare = <Value>(read: Reader<Value>, fallback?: Value) => ({ read, fallback: fallback! });

/** An attribute that opens another puzzle when it changes. */
export const rule: Declare = <Value>(read: Reader<Value>, fallback?: Value) => ({
  read,
  fallback: fallback!,
  rule: true,
});

export const ruleWith = <Declared>(name: string, attribute: Declared): Declared => ({ ...attribute, ruleWith: name });

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

interface Entry {
  readonly given: unknown;
  readonly value?: unknown;
  readonly problem?: Problem;
}

/** The author's values, and the player's choices that stand in for them. */
export class Settings {
  readonly #entries = new Map<string, Entry>();
  readonly #choices = new Map<string, unknown>();
  #values?: Values;

  constructor(readonly table: AttributeTable) {}

  /** The values in force. A bad one gives way to its default. */
  get values(): Values {
    return (this.#values ??= Object.fromEntries(
      Object.keys(this.table).map((name) => [name, this.#choices.get(name) ?? this.authored(name)]),
    ));
  }

  /** The author's values of the rule attributes, leaving out those at their default. */
  get rules(): Values {
    const differs = ([name, { value }]: [string, Entry]) =>
      value !== undefined && !same(value, this.table[name].fallback);
    const entries = [...this.#entries].filter((entry) => this.isRule(entry[0]) && differs(entry));
    return Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
  }

  /** The complaints about the author's values, by property. A complaint is the same object while it stands. */
  get problems(): [string, Problem][] {
    return [...this.#entries].flatMap(([name, { problem }]): [string, Problem][] => (problem ? [[name, problem]] : []));
  }

  isRule(name: string): boolean {
    const { rule, ruleWith } = this.table[name];
    return !!rule || (!!ruleWith && this.authored(ruleWith) !== this.table[ruleWith].fallback);
  }

  authored(name: string): unknown {
    return this.#entries.get(name)?.value ?? this.table[name].fallback;
  }

  /** Whether the author has given a good value, even the default. */
  isAuthored(name: string): boolean {
    return this.#entries.get(name)?.value !== undefined;
  }

  /** What the property returns: a plain value once read, and otherwise what was given, so that it can be set again. */
  property(name: string): unknown {
    const entry = this.#entries.get(name);
    const value = this.authored(name);
    const asGiven = typeof value === 'object' || (entry?.problem && this.isRule(name));
    return (asGiven ? entry?.given : value) ?? null;
  }

  /** Returns whether the given value changed. */
  set(name: string, given: unknown): boolean {
    const { read } = this.table[name];
    const before = this.#entries.get(name);
    if (given == null || (read !== readSwitch && typeof given === 'string' && !given.trim())) given = undefined;
    if (Object.is(given, before?.given)) return false;
    const was = this.authored(name);
    // As in `sound="sound"`, which is how XHTML and some editors write a bare attribute.
    const text = read === readSwitch && given === attributeName(name) ? '' : given;
    try {
      const value = given === undefined ? given : readAttribute(attributeName(name), given, () => read(text));
      this.#entries.set(name, { given, value });
    } catch (error) {
      this.#entries.set(name, { given, problem: problemOf(error, 'attribute') });
    }
    if (!same(was, this.authored(name)) && this.#choices.has(name)) this.#choices.set(name, undefined);
    this.#values = undefined;
    return true;
  }

  /** The player's choices, to be remembered. One that has ended is there with no value. */
  get choices(): Choices {
    const remembered = ([name, value]: [string, unknown]) => [
      `set ${name}`,
      value === undefined ? undefined : { value, insteadOf: this.#insteadOf(name) },
    ];
    return Object.fromEntries([...this.#choices].map(remembered)) as Choices;
  }

  chosen(name: string): unknown {
    return this.#choices.get(name);
  }

  /** Takes up remembered choices, as far as they still stand and the player has made no newer ones. */
  recall(choices: Choices): void {
    for (const [key, choice] of Object.entries(choices)) {
      const name = key.slice('set '.length);
      if (!key.startsWith('set ') || this.#choices.has(name) || choice?.insteadOf !== this.#insteadOf(name)) continue;
      try {
        this.choose(name, name in this.table ? this.table[name].read(choice.value) : choice.value);
      } catch {
        // A later release may have values that this one doesn't know.
      }
    }
  }

  forgetChoices(): void {
    this.#choices.clear();
    this.#values = undefined;
  }

  /** The player's choice for an attribute that is no rule, or for what has no attribute. It lasts until the author changes that attribute. */
  choose(name: string, value: unknown): void {
    this.#choices.set(name, value);
    this.#values = undefined;
  }

  #insteadOf(name: string): string {
    return canonical(name in this.table ? this.authored(name) : null);
  }
}

/** A choice of the player's, and the author's value that it was made in place of. */
export interface Choice {
  readonly value: unknown;
  readonly insteadOf: string;
}

export type Choices = Readonly<Record<string, Choice | undefined>>;
