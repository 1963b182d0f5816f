import { nextTask } from '../../../core/util/data.js';
import { LONGEST_CANVAS_SIDE, releaseCanvas } from '../../../shell/stage/canvas.js';
import { type Bounds, boundsOf, containsBounds, areaOf, overlap } from '../bounds.js';
import type { Patch } from '../paint/picture-fill.js';
import type { ExtraDeps } from './deps.js';
import { decode } from './full-picture.js';

/** The view must have been still for this long. */
const REST_MS = 160;
/** The decoded picture is large, so it is kept only while the player goes on looking about. */
const KEEP_MS = 8000;
/** All patches together have no more pixels than so many stages. */
const MAX_STAGES = 2;
/** A phone may close the tab sooner than decode more than this. */
const MAX_PIXELS_ON_PHONES = 70e6;

/** Pieces that lie as they do in the picture, and the part of it that they show. */
interface Block {
  readonly pieces: number[];
  readonly box: Bounds;
}

/** Gives the pieces in a close view patches of the picture's own pixels, where the working copy has too few. */
export class CloseUp {
  #decoded?: Promise<ImageBitmap>;
  #patches: Patch[] = [];
  /** Goes up with every change, so that work for an earlier view is dropped. */
  #requestId = 0;
  #restTimer?: ReturnType<typeof setTimeout>;
  #keepTimer?: ReturnType<typeof setTimeout>;
  #disabled: boolean;

  constructor(private readonly deps: ExtraDeps) {
    const { width, height } = deps.host.picture!;
    this.#disabled = width * height > MAX_PIXELS_ON_PHONES && matchMedia('(pointer: coarse)').matches;
    deps.signal.addEventListener('abort', () => {
      this.update(false);
      this.#forgetDecoded();
    });
  }

  /** The view or the pieces have changed. `wanted` is whether the working copy is stretched at this zoom. */
  update(wanted: boolean): void {
    const requestId = ++this.#requestId;
    clearTimeout(this.#restTimer);
    if (!wanted || this.#disabled) return this.#keepOnly([]);
    // Where the picture can't be decoded again, the working copy still serves.
    const work = (): unknown => this.#patchView(requestId).catch(() => (this.#disabled = true));
    this.#restTimer = setTimeout(work, REST_MS);
  }

  async #patchView(turn: number): Promise<void> {
    const { host, camera, painter } = this.deps;
    const { stage, picture } = host;
    const fill = painter.picture!;
    const background = host.theme.pictureBackground(picture);
    const blocks = this.#blocksInView();
    const room = stage.width * stage.height * stage.pixelRatio ** 2 * MAX_STAGES;
    // Pixels for each unit of the table, lowered so that all patches fit the budget.
    const scale = Math.min(
      picture!.width / fill.place.width,
      camera.goal.scale * stage.pixelRatio,
      Math.sqrt(room / blocks.reduce((sum, block) => sum + areaOf(block.box), 0)),
    );
    const serves = (patch: Patch, { box }: Block): boolean =>
      patch.background === background &&
      patch.scale > scale * 0.9 &&
      patch.scale < scale * 1.2 &&
      containsBounds(patch.box, box);
    const found = blocks.map((block) => this.#patches.find((patch) => serves(patch, block)));
    // Old patches that are far larger than what is left in view would use up the room.
    const pixels = [...new Set(found)].reduce(
      (sum, patch) => sum + (patch ? patch.canvas.width * patch.canvas.height : 0),
      0,
    );
    const missing = blocks.reduce((sum, block, at) => sum + (found[at] ? 0 : areaOf(block.box) * scale ** 2), 0);
    if (pixels + missing > room * 1.1) found.fill(undefined);

    const source = found.includes(undefined) ? await this.#source() : undefined;
    if (turn !== this.#requestId) return;
    this.#keepOnly(found.filter((patch) => !!patch));
    // The smaller copies make room for the patches, unless the tray would only have them made again.
    if (!this.deps.tray.shown) fill.release();
    let changed = false;
    for (const [at, block] of blocks.entries()) {
      const patch = found[at] ?? this.#cut(source!, block.box, scale, background);
      for (const piece of block.pieces) {
        changed ||= fill.patches.get(piece) !== patch;
        fill.patches.set(piece, patch);
      }
      if (found[at]) continue;
      await nextTask();
      if (turn !== this.#requestId) break;
    }
    if (!changed || this.deps.signal.aborted) return;
    fill.revision++;
    stage.requestFrame();
  }

  #blocksInView(): Block[] {
    const { table, camera, painter } = this.deps;
    const { board, geometry } = table;
    const { x, y, width, height } = camera.area;
    const corners = [x, x + width].flatMap((across) =>
      [y, y + height].map((down) => camera.toTable({ x: across, y: down })),
    );
    const groups = new Map<string, number[]>();
    for (const piece of table.within(boundsOf(corners, geometry.reach))) {
      const origin = board.origin(piece);
      // On the grid, a turned piece is stretched, and so carries on from no other.
      const key =
        board.turn[piece] && geometry.stretch !== 1 ? `${piece}` : `${origin.x} ${origin.y} ${board.turn[piece]}`;
      groups.set(key, [...(groups.get(key) ?? []), piece]);
    }
    const { place } = painter.picture!;
    const whole: Bounds = [place.x, place.y, place.x + place.width, place.y + place.height];
    const blocks = [...groups.values()].map((pieces) => {
      const toPicture = geometry.placement(pieces[0], table.poseOf(pieces[0])).invert();
      const seen = boundsOf(
        corners.map((corner) => toPicture.point(corner)),
        4 / camera.scale,
      );
      const own = boundsOf(
        pieces.map((piece) => board.pattern.homes[piece]),
        geometry.reach,
      );
      return { pieces, box: overlap(overlap(seen, own), whole) };
    });
    return blocks.filter(({ box }) => box[2] > box[0] && box[3] > box[1]);
  }

  #source(): Promise<ImageBitmap> {
    clearTimeout(this.#keepTimer);
    this.#keepTimer = setTimeout(() => this.#forgetDecoded(), KEEP_MS);
    return (this.#decoded ??= decode(this.deps.host.picture!));
  }

  #forgetDecoded(): void {
    const decoded = this.#decoded;
    clearTimeout(this.#keepTimer);
    this.#decoded = undefined;
    // Whoever is still waiting for it has a moment to use it.
    void decoded?.then(
      (bitmap) => setTimeout(() => bitmap.close(), 1000),
      () => undefined,
    );
  }

  /** A patch for a box of the frame. Its sides fall on whole pixels of the picture, so that at full size it is a plain copy. */
  #cut(source: ImageBitmap, box: Bounds, scale: number, background: string): Patch {
    const { place } = this.deps.painter.picture!;
    const density = source.width / place.width;
    const [left, top, right, bottom] = box.map((side, at) =>
      Math[at < 2 ? 'floor' : 'ceil']((side - (at % 2 ? place.y : place.x)) * density),
    );
    const [across, down] = [right - left, bottom - top];
    const shrink = Math.max(density / scale, across / LONGEST_CANVAS_SIDE, down / LONGEST_CANVAS_SIDE);
    const canvas = document.createElement('canvas');
    Object.assign(canvas, { width: Math.ceil(across / shrink), height: Math.ceil(down / shrink) });
    // This keeps the work off the graphics card, which would be sent the whole picture.
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    const { width, height } = canvas;
    // A better filter would first shrink the whole picture. The cheap one sees two pixels, so beyond 2× four draws are averaged.
    const nudges = shrink > 2 ? [-shrink / 4, shrink / 4] : [0];
    context.imageSmoothingQuality = 'low';
    context.globalCompositeOperation = 'lighter';
    context.globalAlpha = 1 / nudges.length ** 2;
    for (const x of nudges)
      for (const y of nudges) context.drawImage(source, left + x, top + y, across, down, 0, 0, width, height);
    Object.assign(context, { globalCompositeOperation: 'destination-over', globalAlpha: 1, fillStyle: background });
    context.fillRect(0, 0, width, height);
    const paint = context.createPattern(canvas, 'no-repeat')!;
    const [e, f] = [place.x + left / density, place.y + top / density];
    paint.setTransform({ a: across / density / width, d: down / density / height, e, f });
    const patch = { canvas, paint, box, scale, background };
    this.#patches.push(patch);
    return patch;
  }

  #keepOnly(kept: Patch[]): void {
    const { patches } = this.deps.painter.picture!;
    for (const patch of this.#patches) if (!kept.includes(patch)) releaseCanvas(patch.canvas);
    for (const [piece, patch] of patches) if (!kept.includes(patch)) patches.delete(piece);
    this.#patches = [...new Set(kept)];
  }
}
