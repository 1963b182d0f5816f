import { css, unsafeCSS } from 'lit';

/** Each colour in the light, dark, zen and aluminum themes, and under forced colours. */
const PALETTE = {
  background: ['#f7f5f0', '#1c1f27', '#dcb683', '#c8ccd2', 'Canvas'],
  text: ['#22252c', '#eef0f5', '#2b1808', '#14171c', 'CanvasText'],
  muted: ['#595f6b', '#a9b0bf', '#43280f', '#323843', 'CanvasText'],
  accent: ['#2456d6', '#8fb4ff', '#66280b', '#123f92', 'Highlight'],
  'accent-text': ['#fff', '#0d1630', '#fff4e2', '#fff', 'HighlightText'],
  board: ['#ddd7ca', '#0f1116', '#5e3b1f', '#4c525c', 'Canvas'],
  cell: ['#ccc5b5', '#232733', '#482c16', '#3b4049', 'Canvas'],
  tile: ['#fffdf9', '#3d4558', '#efd3a4', '#dde1e7', 'ButtonFace'],
  'tile-text': ['#22252c', '#f5f7fb', '#38200b', '#14171c', 'ButtonText'],
  panel: ['#fff', '#292d38', '#f6e4c4', '#eceef2', 'Canvas'],
};

const declare = (value: (name: string, colors: string[]) => string) =>
  unsafeCSS(
    Object.entries(PALETTE)
      .map(([name, colors]) => `--p-${name}:${value(name, colors)};`)
      .join(''),
  );

const themed = (pick: (colors: string[]) => string) =>
  // A panel takes the author's background, as the author's text colour was chosen to go with that.
  declare((name, colors) => `var(--puzzle-${name === 'panel' ? 'background' : name},${pick(colors)})`);

/** Resolves each public `--puzzle-*` property into a private `--p-*` one, and styles what all tags have in common. */
export const themeStyles = css`
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    /* Text properties are inherited into a shadow tree, so the page's would otherwise apply. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    ${themed(([light]) => light)}
    --p-radius: var(--puzzle-radius, 14px);
    --p-wash: color-mix(in srgb, var(--p-text) 9%, transparent);
    --p-glow: linear-gradient(
      160deg,
      color-mix(in srgb, var(--p-accent) 24%, transparent),
      color-mix(in srgb, var(--p-accent) 6%, transparent)
    );
    --p-line: color-mix(in srgb, var(--p-text) 14%, transparent);
    display: block;
    box-sizing: border-box;
    border-radius: var(--p-radius);
    box-shadow: inset 0 0 0 1px var(--p-wash);
    color: var(--p-text);
    font: 15px / 1.35 var(--puzzle-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
    /* Or a dark theme's pale text would be printed on white. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* In a rule without the reset above, or Dark Reader would lighten the text and leave this as it is. */
  .frame[data-theme] {
    background-color: var(--p-background);
  }
  @supports not (color: color-mix(in srgb, red, red)) {
    .frame {
      --p-wash: #8882;
      --p-glow: #8882;
      --p-line: #8884;
    }
  }
  @supports (color: light-dark(red, red)) {
    .frame[data-theme='auto'] {
      ${themed(([light, dark]) => `light-dark(${light},${dark})`)}
    }
  }
  .frame:not([data-theme='auto']) {
    color-scheme: light;
  }
  .frame[data-theme='dark'] {
    color-scheme: dark;
    ${themed((colors) => colors[1])}
  }
  .frame[data-theme='zen'] {
    ${themed((colors) => colors[2])}
  }
  .frame[data-theme='aluminum'] {
    ${themed((colors) => colors[3])}
  }
  /* A page that runs from right to left may have no translation, and "Solved!" would read "!Solved". */
  .frame:not([lang|='ar']) :not([dir], slot[name='caption'] *),
  :is(p, p > span)[dir='auto'] {
    unicode-bidi: plaintext;
  }
  p {
    margin: 0;
  }
  button,
  input:not([type='range']),
  select {
    min-height: 44px;
    margin: 0;
    padding: 0 14px;
    border: 0;
    border-radius: calc(var(--p-radius) * 0.7);
    background: var(--p-wash);
    color: inherit;
    font: inherit;
    appearance: none;
  }
  input:not([type='range']),
  select {
    border: 1px solid var(--p-muted);
    background: var(--p-panel);
    /* An iPhone zooms in on a smaller field. */
    font-size: 16px;
  }
  select {
    padding-inline: 10px 26px;
    background: conic-gradient(from -45deg at 50% 100%, currentColor 90deg, transparent 0) right 10px center / 10px 5px
      no-repeat var(--p-panel);
  }
  select:dir(rtl) {
    background-position: left 10px center;
  }
  ::placeholder {
    color: var(--p-muted);
    opacity: 1;
  }
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-width: 44px;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    transition:
      background-color 0.12s,
      scale 0.12s;
  }
  button.icon {
    padding: 0;
    background: none;
  }
  @media (hover: hover) {
    button:enabled:hover {
      background: var(--p-line);
    }
  }
  button:enabled:active {
    scale: 0.95;
  }
  button[aria-pressed='true'] {
    background: var(--p-wash);
    box-shadow: inset 0 0 0 1.5px var(--p-accent);
  }
  button.primary {
    border-radius: calc(var(--p-radius) * 1.6);
    font-size: 16px;
  }
  button.primary,
  button.primary:enabled:hover {
    background: var(--p-accent);
    color: var(--p-accent-text);
  }
  button:disabled {
    opacity: 0.35;
    cursor: default;
  }
  :focus-visible {
    outline: 2px solid var(--p-accent);
    outline-offset: -2px;
  }
  .primary:focus-visible {
    outline-offset: 2px;
  }
  button svg,
  .emblem svg,
  .badge svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (forced-colors: active) {
    .frame.frame[data-theme] {
      ${declare((_, colors) => colors[4])}
      outline: 1px solid;
      outline-offset: -1px;
    }
    button {
      border: 1px solid;
    }
    button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    :not(.probes i) {
      animation: none !important;
      transition: none !important;
    }
  }
`;
