import { html, nothing } from 'lit';
import type { Match } from '../../core/game/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Pictures } from '../pictures/pictures.js';
import type { View } from '../stage/view.js';
import { brandStyle } from './brand.js';
import { type MessageDeps, renderMessage } from './message.js';
import { type NoteDeps, renderAbout, renderError, renderNote } from './notes.js';
import type { Panels } from './panels.js';
import { type ToolbarDeps, renderToolbar } from './toolbar.js';

type FrameDeps<T extends PuzzleTypes> = ToolbarDeps<T> &
  MessageDeps<T> &
  NoteDeps<T> & {
    readonly panels: Pick<Panels, 'open' | 'render'>;
    readonly pictures?: Pictures<T>;
    readonly view?: View<T>;
    readonly progress?: number;
    readonly announcement: string;
    /** Whether the author has given markup for the slot `caption`. */
    readonly hasCaption: boolean;
    readonly screens?: { renderStart(button: unknown): unknown; renderPause(match: Match<T>): unknown };
  };

/**
 * Wraps content that may be removed while it has the focus. Otherwise the Orca screen reader silently moves to the board,
 * and stops passing keys to it.
 */
const transientGroup = (content: unknown): unknown => html`<div class="passing" role="group">${content}</div>`;

/** A child has no computed style unless it is in a slot. */
const childPictures = html`<div hidden><slot></slot><slot name="gallery"></slot></div>`;

function renderCover<T extends PuzzleTypes>(deps: FrameDeps<T>): unknown {
  const { state, pictures, translator, button } = deps;
  const { boardHidden, covered, previewing, match } = state;
  if (!boardHidden || !match) return nothing;
  const { text } = translator;
  if (covered) {
    const start = button({
      name: 'start',
      label: text(match.moves ? 'continue' : 'start'),
      primary: true,
      run: () => state.begin(),
    });
    return html`<div class="cover" part="cover">${deps.screens?.renderStart(start) ?? start}</div>`;
  }
  return html`<div class="cover" part="cover">
    ${previewing ? pictures?.goal.renderPreview() : deps.screens?.renderPause(match)}
    ${button({ name: 'resume', primary: true, run: () => state.resume() })}
  </div>`;
}

function renderProgress<T extends PuzzleTypes>({ progress, state, translator }: FrameDeps<T>): unknown {
  if (progress === undefined && state.status !== 'loading') return nothing;
  // Until something is being fetched there is only a still bar: a lazy tag may wait for long, and must cost nothing.
  const value = progress ?? 0;
  return html`<progress
    aria-label=${translator.text('working')}
    value=${Number.isNaN(value) ? nothing : value}
  ></progress>`;
}

/**
 * The whole of a tag's shadow tree. The board's role is one for which screen readers hand over the keys, and needs no
 * children. `application` should do that too, but Orca is silent on the way into one and on the way out.
 */
export function renderFrame<T extends PuzzleTypes>(deps: FrameDeps<T>): unknown {
  const { pictures, panels, translator, view } = deps;
  const { values, status, boardHidden, covered, alt, disabled } = deps.state;
  const { text } = translator;
  const shown = boardHidden ? undefined : view;
  const label = alt ? `${text('name')}: ${alt}` : text('name');
  const states = [status, boardHidden && 'concealed', covered && 'covered', disabled && 'disabled'].filter(Boolean);
  return html`<div
    class="frame ${states.join(' ')}"
    part="frame"
    data-theme=${values.theme}
    .style=${brandStyle(values)}
    lang=${translator.overrides ? translator.locale : translator.language}
  >
    <canvas class="backdrop" width="0" height="0" aria-hidden="true"></canvas>
    <div class="layout" ?inert=${panels.open}>
      ${covered || (status === 'won' && deps.screens) ? nothing : renderToolbar(deps)}
      <div class="body">
        <div class="table">
          <div class="middle">
            <div class="play">
              <div
                class="board"
                part="board"
                role="toolbar"
                aria-roledescription=${text('gameBoard')}
                tabindex=${disabled || status === 'error' ? nothing : 0}
                aria-label=${label}
                aria-describedby="keys"
                aria-disabled=${disabled || nothing}
              >
                <div class="stage" aria-hidden="true"></div>
              </div>
              ${transientGroup([shown?.renderOver?.(), renderCover(deps)])}${renderProgress(deps)}
              <div class="confetti"></div>
            </div>
            ${covered ? nothing : pictures?.goal.renderThumbnail()}
          </div>
          ${renderAbout(deps, deps.hasCaption, pictures?.renderCaption())}
          <div class="below">${view?.renderBelow?.()}</div>
        </div>
        ${transientGroup(renderMessage(deps))}
      </div>
      ${transientGroup([renderNote(deps), renderError(deps)])}
      <div class="unseen">${shown?.renderAccessible?.()}</div>
    </div>
    ${transientGroup(panels.render())}${pictures?.picker.render()}
    <div id="keys" hidden>${view?.describeKeys?.() ?? text('keys')}</div>
    <div class="unseen" role="status">${deps.announcement}</div>
    <div class="probes"></div>
    ${pictures ? childPictures : nothing}
  </div>`;
}
