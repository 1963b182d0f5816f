import type { Ask, SealedSolver } from '../core/solver.js';
import { loadChunk } from '../core/chunks.js';
import type { Engine, Report } from './solver-engine.js';

type Load = () => Promise<SealedSolver<unknown, unknown>>;

const engines = new Map<Load, Engine>();

/** Work shorter than this shows no progress bar. */
const PATIENCE = 300;

/** One tag's use of the solvers: in a worker where the page allows one, and otherwise in short slices. */
export class SolverRunner {
  /** `show` is given a fraction, NaN while that is unknown, and nothing at the end. */
  constructor(private readonly show: Report) {}

  until(signal: AbortSignal): Ask {
    const ask = async (load: Load, question: unknown): Promise<unknown> => {
      const start = performance.now();
      const loadBoth = () => Promise.all([import('./solver-engine.js'), load()]);
      const loaded = engines.has(load) ? undefined : await loadChunk('the solver', loadBoth);
      signal.throwIfAborted();
      const engine = engines.get(load) ?? new loaded![0].Engine(loaded![1].default);
      engines.set(load, engine);
      engine.users.add(this);
      try {
        return await engine.ask(
          question,
          signal,
          (progress) => performance.now() - start > PATIENCE && this.show(progress ?? NaN),
        );
      } finally {
        this.show();
      }
    };
    return ask as Ask;
  }

  /** Ends the workers that no other tag uses, and frees their tables. */
  release(): void {
    for (const [load, engine] of engines) {
      if (!engine.users.delete(this) || engine.users.size) continue;
      engine.close();
      engines.delete(load);
    }
  }
}
