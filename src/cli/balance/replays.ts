import { join } from 'node:path';
import type { DuelPool } from '../../lab/balance/duels.ts';
import type { SavedDuels } from '../../lab/balance/html.ts';
import { linesWithDuels, type Outline } from '../../lab/balance/outline.ts';
import { recordOf } from '../../lab/balance/record.ts';
import { counted } from '../../lab/balance/words.ts';
import { unlessAborted } from '../../lab/pool.ts';
import { asArgument, note } from '../output.ts';
import { replaceFile } from '../records/save-file.ts';

const LONGEST_NAME = 60;

/** Numbered in the order of the report, so that no two are the same. */
function fileName(number: number, name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return `${[String(number).padStart(2, '0'), ...(words ?? [])].join('-')}.json`;
}

/** The record behind each figure, or none after the signal. */
export async function playReplays(pool: DuelPool, outline: Outline, signal: AbortSignal): Promise<SavedDuels> {
  if (signal.aborted) return new Map();
  const playing = linesWithDuels(outline).map(async ({ name, line }, at) => {
    const record = await recordOf(pool, line.duel.conditions, line.duel.replay);
    return [line, { file: fileName(at + 1, name), record }] as const;
  });
  return new Map(await unlessAborted(Promise.all(playing), signal));
}

export function saveReplays(folder: string, duels: SavedDuels): void {
  const files = [...duels.values()].map(({ file, record }) => {
    replaceFile(join(folder, file), record, 'The replay');
    return join(folder, file);
  });
  if (files.length > 0)
    note(`Wrote ${counted(files.length, 'replay')}. Read one with: fiftyfour replay ${asArgument(files[0])}`);
}
