import { css } from 'lit';

export const archiveStyles = css`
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
    font-size: clamp(10px, 5.5vw, 15px);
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
`;
