import { css } from 'lit';

/** For the pause, the win and the loss. */
export const endingStyles = css`
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
  }
  .won .about {
    text-align: center;
  }
  .won .about p {
    max-height: max(4.8em, 22cqh);
  }
  .won .about b {
    display: block;
  }
  .cover > button {
    min-width: 160px;
  }
  .cover > b {
    font-size: 24px;
    font-weight: 800;
  }
  .cover > p {
    margin: -6px 0 8px;
  }
  .emblem svg {
    display: block;
    width: 64px;
    height: 64px;
    padding: 14px;
    border-radius: 50%;
    background: var(--p-panel);
    color: var(--p-accent);
    stroke-width: 3.5;
  }
  .verdict slot > b {
    display: block;
    font-size: 22px;
    font-size: clamp(20px, 5cqmin, 30px);
    font-weight: 800;
    line-height: 1.2;
  }
  .verdict.goes-on {
    box-shadow: inset 0 -14px 12px -12px var(--p-muted);
  }
  .message .actions {
    flex: none;
    flex-wrap: nowrap;
    justify-content: center;
  }
  .message .actions button {
    flex: 0 1 auto;
    gap: 6px;
    border-radius: calc(var(--p-radius) * 1.6);
    line-height: 1.1;
  }
  .message .actions .primary {
    flex: 1 1 auto;
    max-width: 200px;
  }
  @container (max-width: 300px) {
    .message .actions button:not([data-control='menu']) svg {
      display: none;
    }
    .message .actions button {
      padding-inline: 8px;
      font-size: clamp(11px, 6cqw, 15px);
    }
  }
  /* A low tag has no height to spare, so the card stands beside the board. */
  @container (min-aspect-ratio: 5 / 4) and (max-height: 460px) {
    .body {
      flex-direction: row;
    }
    .message {
      width: min(46%, 340px);
      max-height: none;
      margin: 0;
      margin-inline-start: 8px;
    }
    .message .actions {
      flex-wrap: wrap;
    }
  }
  .reward {
    outline: 0;
  }
  .logo {
    display: block;
    max-width: 140px;
    height: 32px;
    margin: 6px auto;
    object-fit: contain;
  }
  .link-button {
    display: inline-grid;
    place-content: center;
    max-width: 100%;
    min-height: 44px;
    margin-top: 8px;
    padding: 4px 22px;
    border-radius: calc(var(--p-radius) * 1.6);
    outline-offset: 2px;
    background: var(--p-accent);
    color: var(--p-accent-text);
    font-weight: 600;
    overflow-wrap: anywhere;
    text-decoration: none;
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
  .signature {
    margin-top: 4px;
    overflow-wrap: anywhere;
  }
  .signature button {
    min-height: 32px;
    padding: 0 6px;
    font-size: 13px;
  }
  .confetti i {
    position: absolute;
    left: 0;
    width: 7px;
    height: 11px;
    border-radius: 2px;
  }
`;
