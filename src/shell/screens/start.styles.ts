import { css } from 'lit';

export const startStyles = css`
  .cover:has(.start) {
    padding: 0;
    background: none;
  }
  .start {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .art {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    min-height: 24%;
    overflow: hidden;
    border-radius: calc(var(--p-radius) * 0.7);
    background: var(--p-glow);
  }
  .art > * {
    position: absolute;
    inset: 7%;
    width: 86%;
    height: 86%;
    object-fit: contain;
    filter: drop-shadow(0 4px 12px #0006);
  }
  .art .glow {
    inset: -10%;
    width: 120%;
    height: 120%;
    object-fit: fill;
    opacity: 0.55;
    filter: blur(24px);
  }
  .art svg {
    max-height: 260px;
    margin: auto;
    fill: var(--p-accent);
    filter: drop-shadow(0 3px 6px #0003);
  }
  .art .ink {
    fill: none;
    stroke: var(--p-accent-text);
    stroke-width: 4;
    stroke-linecap: round;
  }
  .billing {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 8px;
    min-height: 0;
    padding: 12px 4px 0;
    overflow: auto;
    text-align: center;
  }
  .words {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  .cover .kicker {
    color: var(--p-accent);
    font-size: 13px;
    font-weight: 700;
  }
  .cover .heading {
    color: var(--p-text);
    font-size: 22px;
    font-size: clamp(20px, 5.5cqmin, 32px);
    font-weight: 800;
    line-height: 1.15;
    text-wrap: balance;
  }
  .cover .credit,
  .cover .credit b {
    margin-top: 2px;
    font-size: 13px;
  }
  .choices,
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .choices button {
    padding: 0 12px;
    border-radius: calc(var(--p-radius) * 1.6);
    font-size: 14px;
  }
  .go,
  .go button {
    width: min(100%, 280px);
  }
  /* In a low tag the rest scrolls beneath it. */
  .go {
    position: sticky;
    bottom: 0;
  }
  .ways {
    gap: 0;
    margin-top: -4px;
  }
  .ways button {
    gap: 6px;
    padding: 0 9px;
    font-size: 14px;
  }
  .ways button:not(:hover) {
    background: none;
  }
  @container (min-aspect-ratio: 3 / 2) {
    .start {
      flex-direction: row;
    }
    .billing {
      width: min(50%, 380px);
      padding: 4px 4px 0 12px;
    }
  }
`;
