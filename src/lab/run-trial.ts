import type { Batch, BatchResult, Trial } from './batch.ts';
import { emptyTally, mergeTallies, type Tally } from './tally.ts';

/** Long enough to hide the cost of messages, and short enough for lively progress. */
const BATCH_MS = 150;
const MOST_GROWTH = 4;
/** So that one slow batch does not leave the other workers idle. */
const BATCHES_PER_WORKER = 4;
/** Records wait in memory until their batch's turn comes. */
const MOST_RECORDED_DEALS = 25;

/** Workers of any kind. Batches wait in line for a free one. */
export interface Pool {
  readonly size: number;
  play(batch: Batch): Promise<BatchResult>;
}

export interface Progress {
  /** Always of the trial's first deals, with no gap, so stopping early does not favour short games. */
  tally: Tally;
  /** From the start of the first game to the end of the last. */
  seconds: number;
}

export interface RunOptions {
  /** Ends the run at once, without the batches that are under way. */
  signal?: AbortSignal;
  /** Called after each batch, with that batch's records. */
  onProgress?(progress: Progress, records: readonly string[]): void;
}

/** Settles as `work` does, or with nothing once the signal comes. `Promise.race` would hold on to every result. */
function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal?.addEventListener('abort', giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}

/** Plays a trial's first `deals` deals, in batches whose size follows the speed of the games. */
export async function runTrial(
  pool: Pool,
  trial: Trial,
  deals: number,
  { signal, onProgress }: RunOptions = {},
): Promise<Progress> {
  const progress = { tally: emptyTally(trial.levels.length), seconds: 0 };
  const underWay: Promise<BatchResult>[] = [];
  const largest = trial.keepsRecords ? MOST_RECORDED_DEALS : deals;
  let sent = 0;
  let size = 1;
  let firstBegan = Number.POSITIVE_INFINITY;
  let lastEnded = 0;

  while (progress.tally.deals < deals && !signal?.aborted) {
    while (sent < deals && underWay.length < pool.size * BATCHES_PER_WORKER) {
      const batch = { trial, firstDeal: sent, deals: Math.min(size, largest, Math.ceil((deals - sent) / pool.size)) };
      const playing = pool.play(batch);
      // A failure is thrown when its batch's turn comes, and is of no interest if the run ends before that.
      playing.catch(() => undefined);
      underWay.push(playing);
      sent += batch.deals;
    }
    const result = await unlessAborted(underWay.splice(0, 1)[0], signal);
    if (!result) break;
    const { tally, records, began, ended } = result;
    size = Math.ceil(tally.deals * Math.min(MOST_GROWTH, BATCH_MS / Math.max(1, ended - began)));
    firstBegan = Math.min(firstBegan, began);
    lastEnded = Math.max(lastEnded, ended);
    progress.tally = mergeTallies(progress.tally, tally);
    progress.seconds = (lastEnded - firstBegan) / 1000;
    onProgress?.({ ...progress }, records);
  }
  return progress;
}
