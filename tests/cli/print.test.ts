import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROSTER } from '../../src/catalog/roster.ts';
import { readPdf } from '../support/read-pdf.ts';
import { runHere } from './in-process.ts';
import { file, folder, run } from './program.ts';

const HEADERS = 'id,name,cost,life,strength,agility,intelligence,powers';
const pagesIn = (name: string) => readPdf(readFileSync(join(folder, name)));

test('print makes the shipped set on A4, with rules and counters', async () => {
  const pages = Math.ceil(ROSTER.length / 9) + 3;
  expect(run(['print', '--out', 'shipped.pdf'])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: `Wrote shipped.pdf: ${pages} pages of A4. Print it at actual size.\n`,
  });
  const text = (await pagesIn('shipped.pdf')).map((page) => page.text);
  expect(text).toHaveLength(pages);
  for (const { id } of ROSTER) expect(text.join('')).toContain(id);
});

test('print takes a set, a paper and a deck, and warns of a letter that the fonts lack', async () => {
  const set = file('mine.csv', `${HEADERS}\nM1,Ash 龍,2,10,3,3,1,rage\n`);
  const flags = ['--paper', 'Letter', '--deck', 'm1', '--low-ink', '--no-rules', '--no-counters'];
  const { status, stderr } = run(['print', '--set', set, ...flags, '--out', 'mine.PDF']);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: "Ash 龍" \(M1\): The fonts lack "龍".*\n.*14 pages of Letter.*long edge/);
  const [first] = await pagesIn('mine.PDF');
  expect(first.width).toBeCloseTo(215.9);
  expect(first.text).not.toContain('R001');
});

test.each([
  [['--set', 'bad.csv'], 1, 'bad.csv'],
  [['--paper', 'leter'], 2, 'Did you mean "letter"?'],
  [['--deck', 'R001,nobody'], 2, 'no Character with the id "nobody"'],
  [['--set', 'many.csv', '--deck', 'all'], 2, 'at most 40 decks, not 41'],
  [['--no-cards', '--no-rules', '--no-counters'], 2, 'nothing to print'],
  [['--out', 'bad.csv'], 2, 'ends in .pdf'],
  [['--out', 'folder.pdf'], 1, 'folder.pdf: The PDF cannot be saved: it is a folder.'],
])('print %j is refused, and changes nothing', async (flags, status, cause) => {
  file('bad.csv', `${HEADERS}\nM1,Ash,99,10,3,3,1,rage\n`);
  file('many.csv', [HEADERS, ...Array.from({ length: 41 }, (_, at) => `M${at},Ash ${at},2,10,3,3,1,rage`)].join('\n'));
  mkdirSync(join(folder, 'folder.pdf'), { recursive: true });
  const out = file('earlier.pdf', 'an earlier print');
  const before = readdirSync(folder);
  expect(await runHere(['print', '--out', out, ...flags])).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
  expect(readFileSync(join(folder, out), 'utf8')).toBe('an earlier print');
  expect(readdirSync(folder)).toEqual(before);
});
