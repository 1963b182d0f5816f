import { html, nothing } from 'lit';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { PlayState } from '../controllers/play-state.js';
import type { Pictures } from '../pictures/pictures.js';
import type { View } from '../view.js';
import { type MessageNeeds, renderError, renderMessage } from './message.js';
import type { Panels } from './panels.js';
import { type ToolbarNeeds, renderToolbar } from './toolbar.js';

type FrameNeeds<T extends PuzzleTypes> = ToolbarNeeds<T> &
  MessageNeeds<T> & {
    readonly state: PlayState<T>;
    readonly panels: Pick<Panels, 'open' | 'render'>;
    readonly pictures?: Pictures<T>;
    readonly view?: View<T>;
    readonly progress?: number;
    readonly announcement: string;
  };

function renderCover<T extends PuzzleTypes>({ state, pictures, translator, button }: FrameNeeds<T>): unknown {
  const { boardHidden, covered, previewing } = state;
  if (!boardHidden) return nothing;
  const control = covered
    ? { name: 'start', run: () => state.match?.begin() }
    : { name: 'resume', run: () => state.resume() };
  return html`<div class="cover" part="cover">
    ${previewing ? pictures?.goal.renderPreview() : covered ? nothing : html`<b>${translator.text('paused')}</b>`}
    ${button({ ...control, primary: true })}
  </div>`;
}

function renderProgress<T extends PuzzleTypes>({ progress, state, translator }: FrameNeeds<T>): unknown {
  const { status } = state;
  const { text } = translator;
  if (progress === undefined && status !== 'loading') return nothing;
  // While loading there is only a still bar: a lazy tag may wait for long, and must cost nothing meanwhile.
  const value = status === 'loading' ? 0 : progress;
  return html`<progress aria-label=${text('working')} value=${Number.isNaN(value) ? nothing : value}></progress>`;
}

/** The whole of a tag's shadow tree. */
export function renderFrame<T extends PuzzleTypes>(needs: FrameNeeds<T>): unknown {
  const { pictures, panels, translator, view } = needs;
  const { values, status, boardHidden, alt, disabled } = needs.state;
  const { text } = translator;
  const shown = boardHidden ? undefined : view;
  const label = alt ? `${text('name')}: ${alt}` : text('name');
  return html`<div
    class="frame ${status} ${boardHidden ? 'concealed' : ''} ${disabled ? 'disabled' : ''}"
    part="frame"
    data-theme=${values.theme}
    lang=${translator.overrides ? translator.locale : translator.language}
  >
    <canvas class="backdrop" width="0" height="0" aria-hidden="true"></canvas>
    <div class="layout" ?inert=${panels.open}>
      ${renderToolbar(needs)}
      <div class="middle">
        <div class="play">
          <div
            class="board"
            part="board"
            role="application"
            tabindex=${disabled || status === 'error' ? nothing : 0}
            aria-label=${label}
            aria-describedby="keys"
            aria-disabled=${disabled || nothing}
          >
            <div class="stage" aria-hidden="true"></div>
          </div>
          ${shown?.renderOver?.()}${renderCover(needs)}${renderProgress(needs)}
          <div class="confetti"></div>
        </div>
        ${pictures?.goal.renderThumbnail()}
      </div>
      <div class="below">${view?.renderBelow?.()}</div>
      ${renderMessage(needs)}${renderError(needs)}
      <div class="unseen">${shown?.renderAccessible?.()}</div>
    </div>
    ${panels.render()}${pictures?.picker.render()}
    <div id="keys" hidden>${text('keys')}</div>
    <div class="unseen" role="status">${needs.announcement}</div>
    <div class="probes"></div>
  </div>`;
}
