#!/usr/bin/env node
import { InputError } from '../input/input-error.ts';
import { reportStop, runProgram } from './program.ts';

function fail(error: unknown): never {
  process.exit(reportStop(error));
}

process.on('uncaughtException', fail);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has had all that it wants.
  if (error.code === 'EPIPE') process.exit();
  fail(new InputError(`Cannot write the output: ${error.message}.`));
});

await runProgram(process.argv.slice(2)).catch(fail);
