/** A fault in what a person gave us. Its message names the place and the cause, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
  /** The first bad line of a record, counted from 1. Absent when the fault is elsewhere. */
  readonly move?: number;

  constructor(message: string, move?: number) {
    super(message);
    this.move = move;
  }
}
