import { css } from 'lit';

export const cubeStyles = css`
  /* Beside the cube, a touch that goes sideways orbits it, and one that goes up or down scrolls the page. */
  .board {
    touch-action: pan-y pinch-zoom;
  }
  .corner,
  .chip {
    position: absolute;
    top: 0;
  }
  .corner {
    right: 0;
  }
  .chip {
    left: 4px;
    padding: 4px 12px;
    font-size: 20px;
    pointer-events: none;
  }
  .chip,
  mark {
    border-radius: calc(var(--p-radius) / 2);
    background: var(--p-accent);
    color: var(--p-accent-text);
    font-weight: 700;
    forced-color-adjust: none;
  }
  .sequence {
    margin: 6px 6px 0;
    font-size: 16px;
    font-weight: 700;
    line-height: 1.55;
    text-align: center;
    word-spacing: 0.35em;
  }
  .sequence :first-child {
    color: var(--p-muted);
  }
  mark:not(:empty) {
    margin: 0 -4px;
    padding: 2px 4px;
  }
  .long {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 10px;
    align-items: baseline;
    white-space: nowrap;
    mask: linear-gradient(90deg, #0000, #000 12% 88%, #0000);
  }
  .long span {
    display: flex;
    overflow: hidden;
  }
  .long :first-child {
    justify-content: flex-end;
  }
  .transport,
  .turns,
  .turns div {
    display: flex;
  }
  .transport input {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0 8px;
    border-radius: 8px;
    background: linear-gradient(var(--p-muted) 0 0) center / 100% 3px no-repeat;
    cursor: pointer;
    appearance: none;
    forced-color-adjust: none;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--p-accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--p-accent);
  }
  .turns {
    flex-wrap: wrap;
  }
  .turns div {
    flex: 1 0 264px;
    max-width: 100%;
  }
  .turns div > * {
    flex: 1 1 44px;
    min-width: 0;
    /* The gaps are part of the buttons, so that six of 44 pixels fit the narrowest phone. */
    border: 2px solid transparent;
    background-color: var(--p-wash);
    background-clip: padding-box;
  }
  .turns button {
    padding: 0;
  }
  .turns select {
    padding-inline: 9px 0;
  }
  .turns select:disabled {
    opacity: 0.35;
  }
`;
