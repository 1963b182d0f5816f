/** The colours that every theme has, each also a `--puzzle-*` property. */
export type ThemeColor =
  'background' | 'text' | 'muted' | 'accent' | 'accent-text' | 'board' | 'cell' | 'tile' | 'tile-text';

/** Colours are read from one that dark-mode extensions leave alone. They would lighten `color`, for a tile and its text alike. */
type ProbedProperty = 'textDecorationColor' | 'fontFamily' | 'borderTopLeftRadius';

interface Probe {
  readonly read: () => string;
  value: string;
}

/** Whether a computed colour wants light text on it. */
export function isDark(color: string): boolean {
  const [, ok, lightness] = /^(ok)?l(?:ab|ch)\(([\d.]+)/.exec(color) ?? [];
  if (lightness) return Number(lightness) < (ok ? 0.565 : 49.5);
  const [red, green, blue] = (color.match(/\b[\d.]+/g) ?? []).map(
    (part) => (Number(part) / (color.startsWith('rgb') ? 255 : 1)) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
}

/** The style of an element that shows one of the board's colours. It is important, or a dark-mode extension would change it. */
export const swatchStyle = (color: string): string =>
  `background:${color}!important;color:${isDark(color) ? '#fff' : '#000'}!important`;

/**
 * Brings CSS values to the canvas. Each is read from a hidden element that uses it, and the end
 * of a transition on that element is how a later change is noticed, whatever caused it.
 */
export class Theme {
  /** Grain to lay over any colour, in the themes that have one. It tiles, at two pixels to a CSS pixel. */
  texture?: HTMLCanvasElement;
  /** Goes up whenever anything here changes, so that a view knows when to redo what it has baked. */
  revision = 0;
  readonly #probes = new Map<string, Probe>();

  constructor(private readonly box: HTMLElement) {}

  get font(): string {
    return this.#probe('fontFamily', 'inherit');
  }

  /** In pixels. */
  get radius(): number {
    return parseFloat(this.#probe('borderTopLeftRadius', 'var(--p-radius)')) || 0;
  }

  get dark(): boolean {
    return isDark(this.color('background'));
  }

  /** Whether the visitor's system imposes its own few colours, so that shapes need outlines. */
  get forced(): boolean {
    return matchMedia('(forced-colors: active)').matches;
  }

  /** The value of `--puzzle-<name>`. A name of the puzzle's own needs a fallback, which may be any CSS colour. */
  color(name: ThemeColor): string;
  color(name: string, fallback: string): string;
  color(name: string, fallback?: string): string {
    return this.#probe('textDecorationColor', fallback ? `var(--puzzle-${name},${fallback})` : `var(--p-${name})`);
  }

  /** What shows through a transparent picture. */
  pictureBackground(picture?: { readonly needsDarkBackground: boolean }): string {
    return this.color('picture-background', picture?.needsDarkBackground ? '#3d4558' : '#fff');
  }

  /** The accent for a mark on `ground`, or where it would be lost there, the colour of text on the accent. */
  accentOn(ground: ThemeColor): string {
    return this.color(isDark(this.color('accent')) === isDark(this.color(ground)) ? 'accent-text' : 'accent');
  }

  /** Fills the context's present path with the grain, if there is one. `offset` picks another part of the material. */
  fillGrain(context: CanvasRenderingContext2D, offset = 0): void {
    const pattern = this.texture && context.createPattern(this.texture, 'repeat');
    if (!pattern) return;
    pattern.setTransform({ a: 0.5, d: 0.5, e: offset * 67, f: offset * 41 });
    context.fillStyle = pattern;
    context.fill();
  }

  /** Fills the context's present path with a colour, and the grain over it. */
  fillMaterial(context: CanvasRenderingContext2D, color: string, offset = 0): void {
    const { globalAlpha } = context;
    context.fillStyle = color;
    context.fill();
    // Pale streaks stand out far more on a dark ground.
    if (isDark(color)) context.globalAlpha *= 0.4;
    this.fillGrain(context, offset);
    context.globalAlpha = globalAlpha;
  }

  setTexture(texture?: HTMLCanvasElement): void {
    this.texture = texture;
    this.revision++;
  }

  /** Reads every value again. Returns whether any has changed. */
  refresh(): boolean {
    const { revision } = this;
    for (const probe of this.#probes.values()) {
      const value = probe.read() || probe.value;
      if (value !== probe.value) this.revision++;
      probe.value = value;
    }
    return this.revision !== revision;
  }

  #probe(property: ProbedProperty, css: string): string {
    let probe = this.#probes.get(css);
    if (!probe) {
      const element = document.createElement('i');
      element.style[property] = css;
      this.box.append(element);
      const read = (): string => getComputedStyle(element)[property];
      this.#probes.set(css, (probe = { read, value: read() }));
    }
    return probe.value;
  }
}
