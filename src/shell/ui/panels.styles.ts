import { css } from 'lit';

export const panelStyles = css`
  .scrim {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
    background: #0006;
    animation: appear 0.12s;
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: min(100%, 400px);
    max-height: 100%;
    padding: 6px 16px 16px;
    overflow: auto;
    border-radius: var(--p-radius);
    outline: 1px solid var(--p-line);
    background: var(--p-panel);
    box-shadow: 0 8px 28px #0004;
  }
  .panel > * {
    flex: none;
  }
  .panel header {
    position: sticky;
    top: -6px;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    margin-inline: -16px -10px;
    padding-inline-start: 16px;
    background: var(--p-panel);
    font-size: 17px;
  }
  .wide .panel {
    width: 100%;
  }
  .question .panel {
    width: min(100%, 300px);
  }
  .list {
    align-items: start;
    justify-content: end;
    padding: 52px 8px 8px;
    background: none;
  }
  /* There the menu's button is at the foot. */
  :is(.won, .covered) .list {
    align-items: end;
    padding: 8px 8px 56px;
  }
  /* A long list takes two columns, so that a phone shows it whole. */
  .list .panel {
    display: grid;
    gap: 0;
    width: auto;
    min-width: min(100%, 170px);
    padding: 5px;
  }
  .list .panel:has(> :nth-child(6)) {
    grid-template-columns: repeat(2, minmax(0, auto));
  }
  .list button {
    justify-content: start;
    gap: 8px;
    padding: 2px 10px 2px 8px;
    font-size: 14px;
    font-weight: 500;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .list button:not(:hover, [aria-pressed='true']) {
    background: none;
  }
  .result {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--p-wash);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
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

  .panel [aria-current] {
    box-shadow:
      0 0 0 1px var(--p-panel),
      0 0 0 3px var(--p-text);
  }
`;
