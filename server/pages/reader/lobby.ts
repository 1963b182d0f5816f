// Takes a player's name for a race or a room that has yet to start, and tells the server how far a racer has come.
import { LONGEST_NAME, tidyName } from '../../../src/core/online/names.js';
import { Identity } from '../../../src/shell/online/identity.js';
import { isRefusal, post } from '../../../src/shell/online/server.js';
import type { PuzzleView } from '../../shared/types.js';
import { type Phrases, styled } from './elements.js';
import { isComposing } from '../../../src/shell/input/keys.js';

const [REPORT_MS, RETRY_MS, HEARTBEAT_MS] = [1500, 4000, 15_000];
const CONTROL = 'box-sizing:border-box;min-height:44px;padding:0 14px;border-radius:12px;font:inherit;';

type Puzzle = HTMLElement & { status?: string; progress?: number; score?: number; begin?(): void };

export class Lobby {
  readonly #bar = styled(
    'div',
    'display:flex;flex-wrap:wrap;gap:8px;align-items:center;justify-content:center;margin:6px 0',
  );
  #shown?: Puzzle;
  #sent = { report: '', at: 0 };
  /** As the server has it. An editor may have given another. */
  #name: string;
  #refusal?: string;
  /** Whether others are not shown the name. */
  #isNameHidden = false;
  #editing = false;

  private constructor(
    readonly player: Identity,
    private view: PuzzleView,
    private readonly phrases: Phrases,
  ) {
    this.#name = player.name;
    setInterval(() => void this.#report(), REPORT_MS);
  }

  static async enter(view: PuzzleView, phrases: Phrases): Promise<Lobby> {
    return new Lobby(await Identity.load(view.url), view, phrases);
  }

  /** `shown` is the puzzle, or its countdown. */
  attach(shown: Puzzle, view: PuzzleView): void {
    [this.#shown, this.view] = [shown, view];
    this.#sent.at = 0;
    if (view.tag) shown.before(this.#bar);
    else shown.append(this.#bar);
    // Or a racer could study the deal for free. A start button hides it, and an inspection has its own clock.
    if (view.lobby === 'race' && !view.closed && !view.attributes?.start && !view.attributes?.inspection)
      shown.addEventListener('puzzle-ready', () => shown.begin!(), { once: true });
    shown.addEventListener('puzzle-change', () => this.#updateVisibility());
    this.#updateVisibility();
    // What is half typed stays.
    if (!this.#bar.querySelector('input') || this.#isOver) this.#render();
    void this.#report();
  }

  /** The end of a game has a name field of its own. */
  #updateVisibility(): void {
    const hasEnded = ['won', 'lost'].includes(this.#shown?.status ?? '');
    this.#bar.style.visibility = hasEnded && !this.#refusal ? 'hidden' : '';
  }

  /** A room that has started asks for names itself. */
  get #isOver(): boolean {
    return !!this.view.tag && this.view.lobby !== 'race';
  }

  async #report(): Promise<void> {
    const { player, view } = this;
    const body = {
      token: player.token,
      name: player.name,
      progress: this.#shown?.progress ?? 0,
      score: this.#shown?.score,
    };
    const report = JSON.stringify(body);
    const isDue =
      report !== this.#sent.report || Date.now() - this.#sent.at > (this.#refusal ? RETRY_MS : HEARTBEAT_MS);
    if (!isDue || this.#isOver || !this.#shown?.isConnected || !(body.name || body.progress)) return;
    this.#sent = { report, at: Date.now() };
    const answer = await post(view.url, 'racers', body);
    const [name, refusal] = isRefusal(answer) ? [this.#name, this.phrases[answer.refused]] : [answer.name, undefined];
    if (isRefusal(answer) && !refusal) this.#sent.report = '';
    const isNameHidden = isRefusal(answer) ? this.#isNameHidden : !!answer.waiting;
    if (name === this.#name && refusal === this.#refusal && isNameHidden === this.#isNameHidden) return;
    [this.#name, this.#refusal, this.#isNameHidden] = [name, refusal, isNameHidden];
    if (name && name !== player.name) void player.save(name);
    this.#render();
  }

  #render(): void {
    const { view, phrases } = this;
    this.#updateVisibility();
    const asks = this.#editing || !this.#name;
    const change = (): void => {
      this.#editing = true;
      this.#render();
      this.#bar.querySelector('input')!.focus();
    };
    const entered = view.tag
      ? []
      : [
          styled(
            'bdi',
            '',
            phrases.playingAs.replace('{name}', () => this.#name),
          ),
          this.#button(phrases.changeName, change),
          ...(this.#isNameHidden ? [styled('small', 'flex-basis:100%;text-align:center', phrases.nameWaits)] : []),
        ];
    this.#bar.replaceChildren(
      ...(this.#isOver ? [] : this.#refusal ? [this.#refusal] : asks ? this.#field() : entered),
    );
  }

  #field(): Node[] {
    const { phrases } = this;
    const input = styled(
      'input',
      `${CONTROL}flex:1;width:9em;max-width:16em;border:1px solid #888;background:#fff;color:#000;font-size:16px`,
    );
    Object.assign(input, {
      value: this.#name,
      maxLength: LONGEST_NAME,
      placeholder: phrases.yourName,
      ariaLabel: phrases.yourName,
      autocomplete: 'nickname',
    });
    const join = (): void => {
      if (!tidyName(input.value)) return input.focus();
      [this.#name, this.#editing] = [tidyName(input.value), false];
      void this.player.save(this.#name);
      this.#render();
      void this.#report();
    };
    input.onkeydown = (event) => void (event.key === 'Enter' && !isComposing(event) && join());
    return [input, this.#button(phrases.join, join)];
  }

  #button(label: string, onclick: () => void): HTMLElement {
    const { accent, onAccent } = this.view.colors;
    return Object.assign(
      styled(
        'button',
        `${CONTROL}border:0;background:${accent};color:${onAccent};font-weight:700;cursor:pointer`,
        label,
      ),
      { type: 'button', onclick },
    );
  }
}
