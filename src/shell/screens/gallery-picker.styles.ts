import { css } from 'lit';

export const galleryStyles = css`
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
