import { InputError } from '../input/input-error.ts';

/** A fault in the command line itself, which ends the program with status 2. */
export class WrongCall extends Error {}

/** Runs a check made for files on values that came from flags. */
export function fromFlags<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new WrongCall(error.message) : error;
  }
}
