import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../input/input-error.ts';
import { causeOfFault } from './file-fault.ts';

function saving<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${file}: The game cannot be saved: ${causeOfFault(error)}.`);
  }
}

/** Throws unless a game can be saved there. It changes nothing. */
export function checkSaveFile(file: string): void {
  saving(file, () => {
    const entry = statSync(file, { throwIfNoEntry: false });
    if (entry && !entry.isFile())
      throw new Error(entry.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (entry) accessSync(file, constants.W_OK);
    accessSync(dirname(file), constants.W_OK);
  });
}

/** Copies aside whatever the file holds, unless that is the game being resumed. Gives the copy's name. */
export function backUp(file: string, resumed?: string): string | undefined {
  return saving(file, () => {
    if (!statSync(file, { throwIfNoEntry: false })?.size) return undefined;
    if (resumed && existsSync(resumed) && realpathSync(file) === realpathSync(resumed)) return undefined;
    let copy = `${file}.bak`;
    for (let number = 2; existsSync(copy); number++) copy = `${file}.bak${number}`;
    copyFileSync(file, copy);
    return copy;
  });
}

/** Replaces the file in one step, so that it always holds a whole record. */
export function saveRecord(file: string, record: Record<string, unknown>): void {
  saving(file, () => {
    const target = existsSync(file) ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, `${JSON.stringify(record, null, 2)}\n`);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
