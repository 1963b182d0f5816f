import type { Translator } from '../text/translator.js';

/** The options that any name tells. */
const ALWAYS_TOLD = ['columns', 'rows', 'size', 'target', 'timeLimit', 'moveLimit', 'width', 'height'];

type Options = Readonly<Record<string, unknown>>;

/** A name for each set of options: its size and limits, and whatever else tells it from the others. */
export function nameBoards(boards: readonly { options: object; pieces?: string }[], translator: Translator): string[] {
  const { text } = translator;
  const all = boards.map(({ options }) => options as Options);
  const number = (value: unknown): string => translator.number(Number(value));
  const differs = (name: string): boolean => new Set(all.map((options) => JSON.stringify(options[name]))).size > 1;
  /** A switch has a phrase of its name, and a choice one such as `cutHex`. A default has none. */
  const describe = (name: string, value: unknown): string | false => {
    const key = typeof value === 'string' ? name + value.replace(/^./, (first) => first.toUpperCase()) : name;
    return (value === true || typeof value === 'string') && /^\w+$/.test(key) && text(key) !== key && text(key);
  };
  const names = all.map((options, index) => {
    const { pieces } = boards[index];
    const { columns, rows, size, target, timeLimit, moveLimit } = options;
    const others = Object.entries(options).filter(([name]) => !ALWAYS_TOLD.includes(name) && differs(name));
    const parts = [
      pieces
        ? text('pieceCount', { count: Number(pieces) })
        : (size ? [size, size, size] : [columns, rows]).map(number).join(' × '),
      target && text('goalTile', { tile: `${Number(target)}` }),
      timeLimit && text('timeLimit', { time: translator.time(Number(timeLimit) * 1000) }),
      moveLimit && text('moveCount', { count: Number(moveLimit) }),
      ...others.map(([name, value]) => describe(name, value)),
    ];
    return parts.filter((part) => typeof part === 'string').join(' · ');
  });
  // Two given positions of one size have nothing short to tell them apart by.
  return names.map((name, index) => {
    const before = names.slice(0, index).filter((other) => other === name).length;
    return before ? `${name} (${number(before + 1)})` : name;
  });
}
