import { html } from 'lit';
import { ICONS } from '../../shell/ui/icons.js';
import type { ViewHost } from '../../shell/view.js';
import type { CubeTypes } from '../engine/game.js';
import type { Playback } from './playback.js';

/** A longer sequence runs past on one line, with so many turns on either side of the current one. */
const MOST_SHOWN = 24;

/** The player's own stepping, which ends any playing. */
export function stepTo(playback: Playback, step: number): void {
  playback.stop();
  playback.step = step;
}

export const togglePlay = (playback: Playback): void => (playback.playing ? playback.stop() : playback.play());

/** The sequence with its current turn marked, and the buttons and the scrubber that go through it. */
export function renderPlaybackBar(host: ViewHost<CubeTypes>, playback: Playback): unknown {
  const { text, playable } = host;
  const { turns: sequence, shownStep: place } = playback;
  const { length } = sequence;
  const turns = (from: number, to: number): string => sequence.slice(Math.max(0, from), Math.max(0, to)).join(' ');
  const stepButton = (name: string, icon: string, step: number): unknown =>
    host.button({
      name,
      icon,
      key: step < place ? 'ArrowLeft' : 'ArrowRight',
      disabled: step < 0 || step > length,
      run: () => stepTo(playback, step),
    });
  const scrub = ({ target }: Event): void => stepTo(playback, (target as HTMLInputElement).valueAsNumber);
  return html`<p class="sequence ${length > MOST_SHOWN ? 'long' : ''}" part="sequence" dir="ltr" translate="no">
      <span>${turns(place - 1 - MOST_SHOWN, place - 1)}</span> <mark>${turns(place - 1, place)}</mark>
      <span>${turns(place, place + MOST_SHOWN)}</span>
    </p>
    <div class="transport" part="playback" dir="ltr">
      ${stepButton('previous', 'M7 6v12M18 6v12l-8-6z', place - 1)}
      ${host.button({
        name: 'play',
        key: 'Space',
        ...(playback.playing ? { label: text('pause'), icon: ICONS.pause } : { icon: ICONS.play }),
        run: () => togglePlay(playback),
      })}
      ${stepButton('next', 'M17 6v12M6 6v12l8-6z', place + 1)}
      <input
        type="range"
        part="scrubber"
        max=${length}
        .value=${String(place)}
        aria-label=${text('step')}
        aria-valuetext="${text('stepOf', { step: place, count: length })} ${turns(place - 1, place)}"
        ?disabled=${!playable}
        @input=${scrub}
      />
    </div>`;
}
