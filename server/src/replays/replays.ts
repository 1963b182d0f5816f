import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Caller } from '../caller.js';
import type { Limits } from '../limits.js';
import type { Rates } from '../rates.js';
import { Refused } from '../refusal.js';
import type { Jobs } from './jobs.js';
import type { JobRequest, Outcome } from './worker.js';

/** The worker's memory is given back after so long without a job. */
const IDLE_MS = 60_000;
/** By default a worker takes 48 for its newest objects. */
const YOUNG_MEGABYTES = 12;

/** Runs jobs one at a time in a worker, which is ended if it takes too long or too much memory. */
export class Replays {
  readonly #queue = pLimit(1);
  /** Each address has a line of its own before the common one, so that nobody waits behind all the jobs of another. */
  readonly #queuesByAddress = new Map<string, ReturnType<typeof pLimit>>();
  #waitingBytes = 0;
  #worker?: Worker;
  #idle?: NodeJS.Timeout;

  constructor(
    private readonly limits: Limits,
    private readonly rates: Rates,
  ) {}

  async run<Job extends keyof Jobs>(
    { address }: Caller,
    job: Job,
    ...input: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]>> {
    const bytes = input.reduce<number>((sum, part) => sum + (typeof part === 'string' ? part.length : 0), 0);
    const most = this.limits['waiting-megabytes'];
    if (this.#waitingBytes > most * 1e6)
      throw new Refused('busy', `${most} MB of records are waiting, which is the limit (waiting-megabytes).`);
    const queue = this.#queuesByAddress.get(address) ?? pLimit(1);
    this.#queuesByAddress.set(address, queue);
    this.#waitingBytes += bytes;
    try {
      const outcome = await queue(() => this.#queue(() => this.#charged(address, { job, input })));
      if ('refused' in outcome) throw new Refused(outcome.refused, outcome.message);
      return outcome.output as ReturnType<Jobs[Job]>;
    } finally {
      this.#waitingBytes -= bytes;
      setImmediate(() => queue.activeCount + queue.pendingCount || this.#queuesByAddress.delete(address));
    }
  }

  stop(): void {
    clearTimeout(this.#idle);
    void this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #charged(address: string, job: JobRequest): Promise<Outcome> {
    await this.rates.spend('address-replay-seconds', address);
    const began = performance.now();
    clearTimeout(this.#idle);
    try {
      return await this.#runInWorker(job);
    } finally {
      this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      await this.rates.charge('address-replay-seconds', address, performance.now() - began);
    }
  }

  async #runInWorker(job: JobRequest): Promise<Outcome> {
    const [seconds, megabytes] = [this.limits['replay-seconds'], this.limits['replay-megabytes']];
    const signal = AbortSignal.timeout(seconds * 1000);
    this.#worker ??= new Worker(new URL('worker.js', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
      // A job catches its own errors. This keeps a later one from ending the process.
    }).on('error', () => {});
    this.#worker.postMessage(job);
    try {
      return ((await once(this.#worker, 'message', { signal })) as [Outcome])[0];
    } catch (error) {
      this.stop();
      // The work budget rejects a costly record long before this, so a timeout means that the machine is busy.
      if (signal.aborted) throw new Refused('busy', `The replay took over ${seconds} seconds (replay-seconds).`);
      if ((error as { code?: string }).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Refused('too-large', `The replay took over ${megabytes} MB (replay-megabytes).`);
    }
  }
}
