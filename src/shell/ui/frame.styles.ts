import { css } from 'lit';
import { panelStyles } from './panels.styles.js';
import { themeStyles } from './theme.styles.js';

const layoutStyles = css`
  :host {
    display: block;
    width: min(100%, 448px);
    min-height: 0;
    aspect-ratio: 9 / 10;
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
  .frame[popover],
  :host(:fullscreen) .frame {
    position: fixed;
    inset: 0;
    width: 100%;
    border-radius: 0;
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
  .counters {
    display: flex;
    flex: 1;
    gap: 11px;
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
  .disabled .stage {
    opacity: 0.6;
  }
  .cover {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 8px;
    border-radius: calc(var(--p-radius) * 0.7);
    background: var(--p-wash);
  }
  .cover b {
    font-size: 22px;
  }
  .cover button {
    min-width: 128px;
  }
  .preview {
    flex: 1;
    width: 100%;
    min-height: 0;
    filter: grayscale(1);
  }
  .preview canvas {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .thumbnail {
    width: min(20%, 128px);
  }
  .thumbnail canvas {
    width: 100%;
    max-height: 100%;
    border-radius: 6px;
    object-fit: contain;
  }
  @container (orientation: portrait) {
    .middle {
      flex-direction: column-reverse;
    }
    .thumbnail {
      width: auto;
      height: min(18%, 96px);
      text-align: center;
    }
    .thumbnail canvas {
      width: auto;
      max-width: 100%;
    }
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
  .confetti i {
    position: absolute;
    left: 0;
    width: 7px;
    height: 11px;
    border-radius: 2px;
  }
  .message {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 8px;
    max-height: 50%;
    margin: 5px -3px -3px;
    padding: 3px;
    overflow: auto;
    animation: appear 0.2s;
  }
  .verdict {
    flex: 1 1 100px;
    min-width: 0;
    padding-inline-start: 6px;
    overflow-wrap: anywhere;
  }
  .verdict b {
    display: block;
    font-size: 18px;
    line-height: 1.2;
  }
  .verdict span {
    display: block;
    color: var(--p-muted);
    font-size: 13px;
  }
  ::slotted([hidden]) {
    display: block !important;
  }
  ::slotted(*) {
    max-width: 100%;
    margin-block: 4px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
  }
  .layout > .error {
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
  .frame.error .middle {
    flex: none;
  }
  .frame.error .error {
    margin: auto;
    max-width: 420px;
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
    transition-property: color, border-radius, font-family;
    transition-behavior: allow-discrete;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;

export const frameStyles = [themeStyles, layoutStyles, panelStyles];
