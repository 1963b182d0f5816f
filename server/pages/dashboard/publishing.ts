// The part of the form that is about the server: dates, the reward, the address and the sites.
import { html, nothing } from 'lit';
import { messageOf } from '../../../src/core/util/errors.js';
import { readCodes } from '../../shared/codes.js';
import { OPENS_MANUALLY, type PuzzleDocument, type StoredPuzzle } from '../../shared/types.js';
import { checkbox, textField } from './fields.js';
import { count } from './format.js';

/** Without the letters and digits that are taken for each other on a projector. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

const randomSlug = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(10)), (number) => LETTERS[number % LETTERS.length]).join('');

/** An instant as a field shows it, in this device's time. */
const localTime = (instant?: string): string =>
  instant && instant !== OPENS_MANUALLY
    ? new Date(Date.parse(instant) - new Date(instant).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
    : '';

const instantOf = (typed: string): string | undefined =>
  Date.parse(typed) ? new Date(typed).toISOString() : undefined;

type Values = Pick<PuzzleDocument, 'opens' | 'closes' | 'reward' | 'sites' | 'indexed' | 'published' | 'locked'>;

export class Publishing {
  slug: string;
  #opens?: string;
  #closes?: string;
  #indexed?: boolean;
  #hasReward: boolean;
  /** As typed. */
  readonly #text: Record<'message' | 'link' | 'codes' | 'noneLeft' | 'codesPerAddress' | 'sites', string>;

  constructor(
    private readonly start: Values,
    private readonly base: string,
    private readonly stored?: StoredPuzzle,
  ) {
    const { message = '', link = '', codes = [], noneLeft = '', codesPerAddress = '' } = start.reward ?? {};
    this.slug = stored?.slug ?? randomSlug();
    [this.#opens, this.#closes, this.#indexed, this.#hasReward] = [
      start.opens,
      start.closes,
      start.indexed,
      !!start.reward,
    ];
    this.#text = {
      message,
      link,
      noneLeft,
      codes: codes.join('\n'),
      codesPerAddress: String(codesPerAddress),
      sites: start.sites?.join('\n') ?? '',
    };
  }

  /** Differs after any change. */
  get state(): unknown {
    return [this.#opens, this.#closes, this.#indexed, this.#hasReward, this.#text];
  }

  /** Throws where the codes can't be read. */
  get values(): Values {
    const { message, link, noneLeft, codesPerAddress, sites } = this.#text;
    const address = link.trim().replace(/^(?=[^:]+$)/, 'https://');
    const reward = () => ({
      message: message || undefined,
      link: address || undefined,
      noneLeft: noneLeft || undefined,
      codes: this.#codes,
      codesPerAddress: Number(codesPerAddress) || undefined,
    });
    const listed = sites.split(/[\s,;]+/).filter(Boolean);
    return {
      ...{
        published: this.start.published,
        locked: this.start.locked,
        indexed: this.#indexed,
        opens: this.#opens,
        closes: this.#closes,
      },
      ...{ reward: this.#hasReward ? reward() : undefined, sites: listed.length ? listed : undefined },
    };
  }

  render(): unknown {
    const { start, stored, base } = this;
    const setSlug = (typed: string): unknown => (this.slug = typed.toLowerCase().replace(/\s/g, '-'));
    return html`<section class="fields">
      <h2>Publishing</h2>
      <div>
        <details ?open=${!!(start.reward ?? start.opens ?? start.closes)}>
          <summary>Dates</summary>
          ${this.#renderDates()}
        </details>
        <details ?open=${!!start.reward}>
          <summary>Reward</summary>
          ${this.#renderReward()}
        </details>
        <details>
          <summary>Address and sites</summary>
          <div class="fields">
            ${stored ? nothing : textField({ label: 'End of its address', value: this.slug, set: setSlug, help: `${base}/p/${this.slug}. The one that is proposed can't be guessed.` })}
            ${this.#field('sites', 'Sites that may show it', 'One on each line, such as example.org and www.example.org. With none, any site may.', 2)}
            ${checkbox('Let search engines list its page', !!this.#indexed, (checked) => (this.#indexed = checked))}
          </div>
        </details>
      </div>
    </section>`;
  }

  /** Those that a script has given may have commas in them, and stay as they are until they are edited. */
  get #codes(): readonly string[] {
    const { codes = [] } = this.start.reward ?? {};
    return this.#text.codes === codes.join('\n') ? codes : readCodes(this.#text.codes);
  }

  #field(
    name: 'message' | 'link' | 'codes' | 'noneLeft' | 'codesPerAddress' | 'sites',
    label: string,
    help: unknown,
    rows?: number,
  ): unknown {
    return textField({
      label,
      help,
      rows,
      type: name === 'codesPerAddress' ? 'number' : 'text',
      value: this.#text[name],
      set: (typed) => (this.#text[name] = typed),
    });
  }

  #renderDates(): unknown {
    const waits = this.#opens === OPENS_MANUALLY;
    const zone = `In your own time, ${Intl.DateTimeFormat().resolvedOptions().timeZone.replace(/_/g, ' ')}.`;
    const type = 'datetime-local';
    return html`<div class="fields">
      ${checkbox('Wait until I start it', waits, (checked) => (this.#opens = checked ? OPENS_MANUALLY : undefined))}
      ${waits ? nothing : textField({ label: 'Opens', type, value: localTime(this.#opens), set: (typed) => (this.#opens = instantOf(typed)), help: `Until then its page counts down. ${zone}` })}
      ${textField({ label: 'Closes', type, value: localTime(this.#closes), set: (typed) => (this.#closes = instantOf(typed)), help: 'After that it still plays, but ranks and rewards nobody.' })}
    </div>`;
  }

  #renderCodeCount(): unknown {
    try {
      // They go out in their order.
      const { codes = [], given = 0 } = this.stored?.reward ?? {};
      const gone = new Set(codes.slice(0, given));
      const left = this.#codes.filter((code) => !gone.has(code));
      const first = left.length ? ` The first is "${left[0]}".` : '';
      return `Paste a column from a spreadsheet. Each goes to one winner. ${count(left.length, 'code')} left, ${given} given.${first}`;
    } catch (error) {
      return html`<span class="fault">${messageOf(error)}</span>`;
    }
  }

  #renderReward(): unknown {
    const details = () =>
      html`<p class="caution">
          The server checks every win, but a program can win too. Don't offer anything that you can't afford to give
          away.
        </p>
        ${this.#field('message', 'What a winner reads', 'The puzzle then offers no hint and no solver.')}
        ${this.#field('link', 'Link for winners', 'Such as your shop. Only winners are told it.')}
        ${this.#field('codes', 'Codes', this.#renderCodeCount(), 4)}
        ${this.#field('noneLeft', 'What a winner reads when no code is left', 'Without it: "All the codes have been given out."')}
        ${this.#field('codesPerAddress', 'Codes a day for one internet address', '30 unless you say. A school or an office may share one address.')}`;
    return html`<div class="fields">
      ${checkbox('Give winners a reward', this.#hasReward, (checked) => (this.#hasReward = checked))}${this.#hasReward ? details() : nothing}
    </div>`;
  }
}
