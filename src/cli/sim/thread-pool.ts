import { Piscina } from 'piscina';
import type { Batch, BatchResult } from '../../lab/batch.ts';
import type { Pool } from '../../lab/run-trial.ts';

/** Games leave only short-lived objects, so a small nursery is as quick and keeps many threads lean. */
const YOUNG_MEGABYTES = 12;

/** Lends `work` a pool of threads, and stops them afterwards, even in the middle of a game. */
export async function withThreads<Value>(size: number, work: (pool: Pool) => Promise<Value>): Promise<Value> {
  const threads = new Piscina<Batch, BatchResult>({
    filename: new URL('../../lab/batch.js', import.meta.url).href,
    name: 'playBatch',
    minThreads: size,
    maxThreads: size,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
  try {
    return await work({ size, play: (batch) => threads.run(batch) });
  } finally {
    await threads.destroy();
  }
}
