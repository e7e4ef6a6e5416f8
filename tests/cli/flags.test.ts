import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runHere } from './in-process.ts';
import { run } from './program.ts';

test.each(['serve', 'play', 'replay', 'hint'])('%s --help has an example', async (command) => {
  const { stdout, status } = await runHere([command, '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\n  fiftyfour ${command} `));
});

test('--version prints the version', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each([
  ['replya', 'Did you mean replay?'],
  ['replay a.json --jsno', 'Did you mean --json?'],
  ['replay a.json --seat 0', '"spectator"'],
  ['hint a.json', '--bot'],
  ['hint a.json --bot boook', 'Did you mean "book"?'],
  ['hint a.json --bot book --iterations 1.5', 'whole number'],
  ['--port 70000', '0 to 65535'],
  ['--trust-proxy=99', '0 to 10'],
  ['play', 'on-point or atom'],
  ['play onpoint', 'Did you mean "on-point"?'],
  ['play on-point --rule ronds=2', 'Did you mean "rounds"?'],
  ['play on-point --rule rounds=99', 'from 1 to 12'],
  ['play on-point --preset as-writen', 'Did you mean "as-written"?'],
  ['play on-point --team R001', 'no teams'],
  ['play on-point --players 2 --bots book,book', '1 bot'],
  ['play atom --team nightshift', 'Did you mean "Night Shift"?'],
  ['play atom --team R999', 'R999'],
  ['play --resume a.json --players 3', 'cannot be used with'],
  ['play --\x1b[2J', 'unknown option'],
])('%j is a wrong call', async (call, message) => {
  const { status, stdout, stderr } = await runHere(call.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('\x1b');
  expect(stderr).not.toContain('    at ');
});

test('a wrong call ends the process with its status', () => {
  expect(run(['play'])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('on-point or atom') });
});

test('sim names the house rules, and one that does nothing is pointed out', () => {
  const { status, stdout, stderr } = run('sim on-point --bots book --games 1 --rule target=20'.split(' '));
  expect([status, stderr]).toEqual([0, 'The house rule target does nothing without --rule mode=long.\n']);
  expect(stdout).toContain('House rules: target=20.');
});
