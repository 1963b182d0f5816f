import { html, nothing } from 'lit';
import { problemOf } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { loadChunk } from '../chunks.js';
import type { Fail } from '../controllers/notices.js';
import type { PlayState } from '../controllers/play-state.js';
import type { Host } from '../host.js';
import { shareLink } from '../share-link.js';
import type { Translator } from '../text/translator.js';
import type { View } from '../view.js';
import { type Control, labelOf } from './button.js';
import type { Panels } from './panels.js';
import type { Scores } from './score-table.js';

interface Needs<T extends PuzzleTypes> {
  readonly state: Pick<PlayState<T>, 'match'>;
  readonly panels: Pick<Panels, 'show'>;
  readonly translator: Translator;
  readonly scores: Scores;
  readonly view: () => Pick<View<T>, 'renderHelp'> | undefined;
  /** What a link calls this tag. */
  readonly tagKey: () => string;
  readonly fail: Fail;
}

/** What the dialogs hold: how to play, the link to share, and the scores. */
export class Dialogs<T extends PuzzleTypes> {
  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {}

  help(controls: () => Control[]): void {
    const { text } = this.needs.translator;
    const shortcut = (control: Control) =>
      html`<dt><kbd>${control.key}</kbd></dt>
        <dd>${labelOf(text, control)}</dd>`;
    const render = () =>
      html`${
          this.needs.view()?.renderHelp?.() ??
          html`<p>${text('help')}</p>
            <p>${text('keys')}</p>`
        }
        <dl>
          ${controls()
            .filter(({ key }) => key)
            .map(shortcut)}
        </dl>`;
    this.needs.panels.show({ kind: 'sheet', title: 'howToPlay', render });
  }

  share(): void {
    const { state, tagKey, translator, panels } = this.needs;
    const { text } = translator;
    const url = shareLink(state.match!, tagKey());
    let copied = false;
    const render = () =>
      html`<input
          readonly
          aria-label=${text('link')}
          .value=${url}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        <p role="status">${copied ? text('copied') : nothing}</p>`;
    panels.show({ kind: 'sheet', title: 'share', render });
    // Where both are refused, the link is there to copy by hand.
    const refused = (): undefined => undefined;
    navigator.clipboard?.writeText(url).then(() => {
      copied = true;
      this.host.requestUpdate();
    }, refused);
    if (matchMedia('(pointer: coarse)').matches) navigator.share?.({ url }).catch(refused);
  }

  async scores(): Promise<void> {
    const { translator, scores, panels, fail } = this.needs;
    try {
      const { ScoreTable } = await loadChunk('the scores', () => import('./score-table.js'));
      const table = new ScoreTable(this.host, translator);
      table.book = scores;
      // Or the panel would open empty, and then jump.
      await table.loaded;
      panels.show({
        kind: 'sheet',
        title: 'scores',
        render: () => table.render(),
        closed: () => (table.book = undefined),
      });
    } catch (error) {
      fail(problemOf(error, 'load'), true);
    }
  }
}
