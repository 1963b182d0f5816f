import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../../src/core/util/errors.js';
import type { Refusal } from '../../../src/core/online/protocol.js';
import { Refused } from '../refusal.js';
import { JOBS, type Jobs } from './jobs.js';

// Rooms come first where the two share a core. Only on Linux has a thread a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

export interface JobRequest {
  readonly job: keyof Jobs;
  readonly input: readonly unknown[];
}

export type Outcome = { readonly output: unknown } | Refusal;

function runJob({ job, input }: JobRequest): Outcome {
  try {
    return { output: (JOBS[job] as (...input: unknown[]) => unknown)(...input) };
  } catch (error) {
    // A job depends on nothing but its input, so it would only fail again.
    return error instanceof Refused ? error.data : { refused: 'record', message: messageOf(error) };
  }
}

parentPort!.on('message', (order: JobRequest) => parentPort!.postMessage(runJob(order)));
