import { css } from 'lit';

export const screenStyles = css`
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

  .reward {
    outline: 0;
  }
  .badges {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 6px;
    margin-top: 6px;
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 3px 9px;
    border-radius: 20px;
    background: var(--p-wash);
    font-size: 13px;
    font-weight: 600;
  }
  .badge svg {
    width: 15px;
    height: 15px;
    color: var(--p-accent);
  }
  .reward .name-field {
    max-width: 320px;
    margin: 8px auto 0;
  }
  /* In a small tag the picture comes first. The scores have the field too. */
  @container (max-height: 440px) and (max-aspect-ratio: 5 / 4) {
    .reward .name-field {
      display: none;
    }
  }
  .name-field {
    display: flex;
    gap: 6px;
  }
  .name-field input {
    flex: 1;
    width: 6em;
  }
  .result {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--p-wash);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .confetti i {
    position: absolute;
    left: 0;
    width: 7px;
    height: 11px;
    border-radius: 2px;
  }
  .panel dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 12px;
    margin: 0;
  }
  .panel dd {
    margin: 0;
  }
  kbd {
    padding: 1px 7px;
    border-radius: 5px;
    background: var(--p-wash);
    box-shadow: 0 1px var(--p-line);
    font: inherit;
    font-size: 13px;
    font-weight: 600;
  }

  .months {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -10px -8px;
  }
  .months svg:dir(rtl) {
    scale: -1 1;
  }
  .months [aria-disabled] {
    opacity: 0.3;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }
  .calendar small {
    color: var(--p-muted);
    font-weight: 600;
  }
  .day {
    position: relative;
    min-width: 0;
    min-height: clamp(30px, 9vh, 44px);
    padding: 0;
    font-variant-numeric: tabular-nums;
  }
  .day:disabled {
    background: none;
    font-weight: 400;
  }
  .day.today {
    font-weight: 800;
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }
  .day.begun::after {
    content: '';
    position: absolute;
    inset: 4px 4px auto auto;
    border: 4px solid var(--p-accent);
    border-radius: 50%;
  }
  .day.solved,
  .day.solved:enabled:hover {
    background: var(--p-accent);
    color: var(--p-accent-text);
  }
  .day svg {
    position: absolute;
    inset: 2px 2px auto auto;
    width: 12px;
    height: 12px;
    stroke-width: 3.5;
  }
  .panel [aria-current] {
    box-shadow:
      0 0 0 1px var(--p-panel),
      0 0 0 3px var(--p-text);
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(45%, 170px), 1fr));
    gap: 12px;
  }
  .picture {
    position: relative;
    display: block;
    min-width: 0;
    padding: 0;
    overflow: hidden;
    text-align: start;
  }
  .thumb {
    display: grid;
    place-items: center;
    aspect-ratio: 4 / 3;
    background: var(--p-glow);
    color: var(--p-accent);
    font-size: 40px;
    contain: strict;
  }
  .thumb img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .thumb img:not([src]) {
    display: none;
  }
  .title {
    display: block;
    padding: 7px 10px;
    overflow: hidden;
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .picture .badge {
    position: absolute;
    inset: 6px 6px auto auto;
    background: var(--p-panel);
  }
`;
