import { css } from 'lit';

export const styles = css`
  .arrows {
    display: flex;
    gap: 6px;
    max-width: 360px;
    margin: 8px auto 0;
    direction: ltr;
  }
  .arrows button.icon {
    flex: 1;
    background: var(--p-wash);
  }
  /* Over the board, each at the wall that it sends the tiles to. */
  .walls {
    position: absolute;
    pointer-events: none;
  }
  .walls button.icon:enabled {
    position: absolute;
    inset: -7px;
    width: 44px;
    height: 44px;
    margin: auto;
    border: 6px solid transparent;
    border-radius: 50%;
    background: var(--p-text) padding-box;
    color: var(--p-background);
    forced-color-adjust: none;
    pointer-events: auto;
    touch-action: none;
    animation: appear 0.15s;
  }
  .walls button.icon[data-control='up'] {
    margin-top: 0;
  }
  .walls button.icon[data-control='down'] {
    margin-bottom: 0;
  }
  .walls button.icon[data-control='left'] {
    margin-left: 0;
  }
  .walls button.icon[data-control='right'] {
    margin-right: 0;
  }
  .gain {
    position: absolute;
    padding: 0 7px;
    border-radius: 12px;
    background: var(--p-text);
    color: var(--p-background);
    direction: ltr;
    pointer-events: none;
    translate: -50% -50%;
  }
`;
