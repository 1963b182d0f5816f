import { css, unsafeCSS } from 'lit';
import { themeStyles } from './theme.styles.js';

const filling = unsafeCSS('position:fixed;inset:0;width:100%;border-radius:0;');

const layoutStyles = css`
  :host {
    display: block;
    width: min(100%, 448px);
    min-height: 0;
    aspect-ratio: 9 / 10;
  }
  /* On a phone held sideways the whole of it fits the screen. */
  @media (pointer: coarse) and (min-width: 601px) and (max-height: 500px) {
    :host {
      width: min(100%, max(280px, (100svh - 16px) * 0.9));
    }
  }
  /* Gives a width where the parent takes its own from its content, without forcing one on a narrow parent. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 448px);
  }
  .frame {
    position: relative;
    height: 100%;
    contain: strict;
    contain-intrinsic-height: 498px;
  }
  .frame[popover] {
    ${filling}
  }
  /* A rule of its own, as an iPhone drops the whole of one that has this selector. */
  :host(:fullscreen) .frame {
    ${filling}
  }
  .backdrop,
  .layout,
  .board,
  .stage,
  .cover,
  .confetti {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  @media print {
    /* Chromium prints what a canvas has just cleared as white, unless that canvas is a layer of its own. */
    .stage canvas {
      opacity: 0.999;
    }
  }
  .backdrop {
    /* Beneath the frame's children but above its background, as the frame is a stacking context. */
    z-index: -1;
  }
  .layout {
    display: flex;
    flex-direction: column;
    padding: 8px;
    container-type: size;
  }
  .toolbar {
    display: flex;
    align-items: center;
    margin: -3px -2px 5px;
  }
  .toolbar button {
    flex-direction: column;
    gap: 0;
    padding: 0 5px;
    font-size: 11px;
    line-height: 1.2;
    white-space: nowrap;
  }
  .toolbar button:not(:hover, [aria-pressed='true']) {
    background: none;
  }
  .toolbar.wide button {
    flex-direction: row;
    gap: 6px;
    padding: 0 12px;
    font-size: 14px;
  }
  .counters {
    display: flex;
    flex: 1;
    gap: 14px;
    min-width: 0;
    min-height: 44px;
    padding-inline-start: 8px;
    overflow: hidden;
  }
  .counter {
    display: grid;
    align-content: center;
    line-height: 1.2;
    white-space: nowrap;
  }
  .counter span {
    color: var(--p-muted);
    font-size: 11px;
    font-weight: 500;
  }
  .counter b {
    font-size: 16px;
    font-variant-numeric: tabular-nums;
  }
  .body,
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .middle {
    display: flex;
    flex: 1;
    gap: 8px;
    min-height: 0;
  }
  .play {
    position: relative;
    flex: 1;
  }
  .board {
    border-radius: calc(var(--p-radius) * 0.7);
    direction: ltr;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .board:focus-visible {
    outline-offset: 2px;
  }
  .stage {
    overflow: hidden;
  }
  .concealed :is(.stage, .below) {
    visibility: hidden;
  }
  .covered .below {
    display: none;
  }
  .disabled .stage {
    opacity: 0.6;
  }
  .cover {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 8px;
    border-radius: calc(var(--p-radius) * 0.7);
    background: var(--p-glow);
  }
  progress {
    position: absolute;
    inset: auto 25% 12px;
    width: 50%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--p-line);
    pointer-events: none;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--p-accent);
  }
  progress::-moz-progress-bar {
    background: var(--p-accent);
  }
  progress:indeterminate {
    background: var(--p-accent);
    animation: appear 0.6s infinite alternate;
  }
  .loading progress {
    bottom: 50%;
  }
  .confetti {
    overflow: hidden;
    pointer-events: none;
  }
  .about,
  .note {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    margin-top: 6px;
    font-size: 13px;
  }
  .about p,
  .note p {
    flex: 1;
    /* Half a line shows that more follows. */
    max-height: 4.8em;
    padding: 0 6px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .about slot,
  .credit,
  .verdict slot > span {
    color: var(--p-muted);
  }
  slot[name='caption'] .lines {
    white-space: pre-line;
  }
  slot[name='caption'] a {
    color: inherit;
  }
  slot[name='caption'] img {
    height: 1em;
  }
  .about > p > b:not(:empty) {
    margin-inline-end: 4px;
  }
  .note {
    min-height: 32px;
    padding-inline-start: 4px;
    border-radius: calc(var(--p-radius) * 0.7);
    background: var(--p-wash);
  }
  .message {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    gap: 8px;
    max-height: 48%;
    margin: 6px -3px -3px;
    padding: 3px;
    text-align: center;
    animation: appear 0.3s;
  }
  .verdict {
    min-height: 0;
    padding: 0 3px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  ::slotted([hidden]) {
    display: block !important;
  }
  ::slotted(*) {
    max-width: 100%;
    margin-block: 4px;
  }
  .passing {
    display: contents;
  }
  .passing > .error {
    display: flex;
    align-items: center;
    margin-top: 8px;
    border-inline-start: 4px solid #d93a3a;
    border-radius: 6px;
    background: var(--p-panel);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .error p {
    flex: 1;
    padding: 10px 12px;
  }
  .frame.error .body {
    display: none;
  }
  .frame.error .error {
    flex-direction: column;
    margin: auto;
    border: 0;
    background: none;
    font-size: 17px;
    text-align: center;
  }
  .unseen,
  .probes {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .probes i {
    forced-color-adjust: none;
    transition: 1ms step-start;
    transition-property: text-decoration-color, border-radius, font-family;
    transition-behavior: allow-discrete;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;

export const frameStyles = [themeStyles, layoutStyles];
