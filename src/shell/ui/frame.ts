import { html, nothing } from 'lit';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Runtime } from '../runtime.js';
import { renderButton } from './controls.js';
import { renderError, renderMessage } from './message.js';
import { renderToolbar } from './toolbar.js';

function renderCover<T extends PuzzleTypes>(runtime: Runtime<T>): unknown {
  const { boardHidden, covered, pictures, text } = runtime;
  if (!boardHidden) return nothing;
  const button = covered
    ? { name: 'start', run: () => runtime.match?.begin() }
    : { name: 'resume', run: () => runtime.resume() };
  return html`<div class="cover" part="cover">
    ${pictures?.previewing ? pictures.renderPreview() : covered ? nothing : html`<b>${text('paused')}</b>`}
    ${renderButton(runtime, { ...button, primary: true })}
  </div>`;
}

function renderProgress<T extends PuzzleTypes>({ progress, status, text }: Runtime<T>): unknown {
  if (progress === undefined && status !== 'loading') return nothing;
  // While loading there is only a still bar: a lazy tag may wait for long, and must cost nothing meanwhile.
  const value = status === 'loading' ? 0 : progress;
  return html`<progress aria-label=${text('working')} value=${Number.isNaN(value) ? nothing : value}></progress>`;
}

/** The whole of a tag's shadow tree. */
export function renderFrame<T extends PuzzleTypes>(runtime: Runtime<T>): unknown {
  const { values, status, boardHidden, pictures, panels, text, alt, form, translator } = runtime;
  const view = runtime.surface?.view;
  const shown = boardHidden ? undefined : view;
  const label = alt ? `${text('name')}: ${alt}` : text('name');
  return html`<div
    class="frame ${status} ${boardHidden ? 'concealed' : ''} ${form.disabled ? 'disabled' : ''}"
    part="frame"
    data-theme=${values.theme}
    lang=${translator.overrides ? translator.locale : translator.language}
  >
    <canvas class="backdrop" width="0" height="0" aria-hidden="true"></canvas>
    <div class="layout" ?inert=${panels.open}>
      ${renderToolbar(runtime)}
      <div class="middle">
        <div class="play">
          <div
            class="board"
            part="board"
            role="application"
            tabindex=${form.disabled || status === 'error' ? nothing : 0}
            aria-label=${label}
            aria-describedby="keys"
            aria-disabled=${form.disabled || nothing}
          >
            <div class="stage" aria-hidden="true"></div>
          </div>
          ${shown?.renderOver?.()}${renderCover(runtime)}${renderProgress(runtime)}
          <div class="confetti"></div>
        </div>
        ${pictures?.renderThumbnail()}
      </div>
      <div class="below">${view?.renderBelow?.()}</div>
      ${renderMessage(runtime)}${renderError(runtime)}
      <div class="unseen">${shown?.renderAccessible?.()}</div>
    </div>
    ${panels.render()}${pictures?.renderPicker()}
    <div id="keys" hidden>${text('keys')}</div>
    <div class="unseen" role="status">${runtime.announcement}</div>
    <div class="probes"></div>
  </div>`;
}
