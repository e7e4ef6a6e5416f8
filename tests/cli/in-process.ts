import { vi } from 'vitest';
import { reportStop, runProgram } from '../../dist/cli/program.js';
import { folder } from './program.ts';

function capture(stream: NodeJS.WriteStream) {
  const spy = vi.spyOn(stream, 'write').mockReturnValue(true);
  return () => {
    const text = spy.mock.calls.map(([piece]) => piece).join('');
    spy.mockRestore();
    return text;
  };
}

/** As `run`, without the cost of a process. It suits a call that reads no standard input and awaits no signal. */
export async function runHere(args: string[]) {
  const home = process.cwd();
  const captured = [process.stdout, process.stderr].map(capture);
  process.chdir(folder);
  const status = await runProgram(args).then(() => process.exitCode ?? 0, reportStop);
  process.chdir(home);
  process.exitCode = undefined;
  const [stdout, stderr] = captured.map((release) => release());
  return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
}
