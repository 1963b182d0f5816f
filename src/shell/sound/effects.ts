/** Each effect as its notes in hertz, the seconds from one to the next, and how long each rings. */
const EFFECTS = {
  move: [[300], 0, 0.06],
  join: [[520, 780], 0.045, 0.12],
  refuse: [[150, 120], 0.07, 0.1],
  win: [[523, 659, 784, 1047], 0.1, 0.5],
  lose: [[330, 262, 196], 0.16, 0.4],
} as const;

export type Effect = keyof typeof EFFECTS;

/** Seconds. Moves in a burst would otherwise pile up into a blast. */
const SHORTEST_GAP = 0.04;

/** Synthesises the effects. */
export class EffectPlayer {
  #lastEffect = -Infinity;
  /** The effect that waits for the context to run. */
  #waiting?: AudioNode;

  play(context: AudioContext, effect: Effect): void {
    const now = performance.now() / 1000;
    const [notes, gap, ring] = EFFECTS[effect];
    if (notes.length < 3 && now - this.#lastEffect < SHORTEST_GAP) return;
    this.#lastEffect = now;
    const output = new GainNode(context);
    output.connect(context.destination);
    // Or all that was played meanwhile would sound at once.
    if (context.state !== 'running') this.#waiting?.disconnect();
    this.#waiting = output;
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * gap;
      const tone = new OscillatorNode(context, { type: 'triangle', frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(0.18, start + 0.005)
        .exponentialRampToValueAtTime(0.001, start + ring);
      tone.connect(volume).connect(output);
      tone.start(start);
      tone.stop(start + ring);
    });
  }
}
