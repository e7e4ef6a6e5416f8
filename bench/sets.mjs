// How long the largest set takes. Each row is the median of a few runs.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_CHARACTERS, PROGRAM, ROSTER, readSet, setToCsv, setToJson } from './product.mjs';
import { chosen, printHardware, printTable, whole } from './report.mjs';

const RUNS = 5;

const characters = Array.from({ length: MAX_CHARACTERS }, (_, at) => {
  const model = ROSTER[at % ROSTER.length];
  return { ...model, id: `B${at + 1}`, name: `${model.name} ${at + 1}` };
});
const folder = mkdtempSync(join(tmpdir(), 'fiftyfour-bench-'));
const texts = { json: setToJson({ characters }), csv: setToCsv({ characters }) };
const fileOf = (form) => join(folder, `set.${form}`);
const program = (...args) => execFileSync(process.execPath, [PROGRAM, ...args], { maxBuffer: 2 ** 26, stdio: 'pipe' });

const rows = Object.entries(texts).flatMap(([form, text]) => {
  writeFileSync(fileOf(form), text);
  return [
    { name: `Read and check ${form.toUpperCase()}`, targetMs: 1000, work: () => readSet(Buffer.from(text)) },
    {
      name: `set show on ${form.toUpperCase()}, whole process`,
      targetMs: 1000,
      work: () => program('set', 'show', fileOf(form), '--json'),
    },
  ];
});
rows.push({
  name: 'print with backs, whole process',
  targetMs: 20_000,
  work: () => program('print', '--set', fileOf('json'), '--backs', '--out', fileOf('pdf')),
});

function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

try {
  printHardware();
  const results = chosen(rows).map(({ name, targetMs, work }) => {
    const times = Array.from({ length: RUNS }, () => timeOf(work)).sort((one, other) => one - other);
    return [name, whole(times[RUNS >> 1]), whole(times.at(-1)), whole(targetMs)];
  });
  printTable([`${MAX_CHARACTERS} Characters`, 'Median ms', 'Slowest ms', 'Target ms'], results);
} finally {
  rmSync(folder, { recursive: true });
}
