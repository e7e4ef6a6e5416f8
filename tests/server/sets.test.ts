import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROSTER } from '../../src/catalog/roster.ts';
import { connect, eventually, follow, newFolder, seat, startServer } from './harness.ts';

const SET = JSON.parse(readFileSync('tests/samples/set-v1.json', 'utf8'));
const [ZOE, EQUALS] = SET.characters;
const LOBBY = { game: 'atom', autoStart: false };
const many = (length) => ({
  characters: Array.from({ length }, (_, at) => ({ ...EQUALS, id: `M${at}`, rarity: 'common' })),
});
const idsIn = (packs) => packs.flat().map(({ id }) => id);

test('a guest gets the host’s set once and plays it, and the record holds it whole', async () => {
  const server = await startServer();
  const [host, guest] = await seat([server, server], { ...LOBBY, set: SET, teams: [['H2']] });
  expect([guest.table.set, guest.characters]).toEqual([{ name: 'Harbour', size: 3 }, SET.characters]);
  await guest.must('team', { team: ['h1', 'R001'] });
  await host.must('arrange', { clock: 60 });
  await host.must('start', {});
  await guest.must('resign', {});
  expect(guest.heard.filter(({ characters }) => characters)).toHaveLength(1);
  const { record } = await guest.must('record', { table: guest.table.id });
  expect(record.teams).toEqual([[EQUALS], [ZOE, ROSTER[0]]]);
});

test('a set that is faulty, too large or takes a shipped id is refused, and the table keeps its own', async () => {
  const server = await startServer();
  const [host, guest] = await seat([server, server], { ...LOBBY, set: SET });
  const refusalOf = async (set) => (await host.ask('arrange', { set })).message;
  expect(await refusalOf([{ ...ZOE, life: 0, cost: 0 }])).toMatch(/cost must be at least 1.*1 more fault/);
  expect(await refusalOf([{ ...ZOE, id: 'r001' }])).toContain('belongs to a different Character');
  expect(await refusalOf(many(500))).toMatch(/too large for an online table.*56 kB/);
  expect(await guest.codeOf('arrange', { set: null })).toBe('not-host');
  await guest.must('team', { team: ['H1'] });
  await host.must('arrange', { set: null });
  await eventually(() => expect(guest.table).toMatchObject({ set: null, team: null }));
  expect(await guest.codeOf('team', { team: ['H1'] })).toBe('malformed');
});

test('at a sealed table nobody is sent another’s packs or team, and a team must come from one’s own', async () => {
  const server = await startServer();
  const [host, guest] = await seat([server, server], { ...LOBBY, sealed: true, set: many(400) });
  const spectator = await follow(server, host);
  const own = idsIn(guest.table.packs);
  const foreign = idsIn(host.table.packs).find((id) => !own.includes(id));
  expect(own).toHaveLength(10);
  for (const id of [foreign, 'R001']) expect(await guest.codeOf('team', { team: [id] })).toBe('malformed');
  guest.heard = guest.heard.filter(({ code }) => !code);
  await guest.must('team', { team: [own[0]] });
  await eventually(() => expect([host, spectator].map(({ table }) => table.seats[1].ready)).toEqual([true, true]));
  for (const { heard, table } of [host, guest, spectator]) {
    const told = JSON.stringify(heard.map(({ characters: _, ...rest }) => rest)).match(/(?<=")M\d+(?=")/g);
    expect(new Set(told)).toEqual(new Set(idsIn(table.packs ?? [])));
  }
  const hosts = idsIn(host.table.packs);
  await host.must('start', {});
  const [first, second] = host.setup.teams.map((team) => idsIn(team));
  expect([hosts, second, host.table.packs]).toEqual([expect.arrayContaining(first), [own[0]], null]);
});

test('packs go with their owner: she gets the same on sitting down again, until the set changes', async () => {
  const server = await startServer();
  const [host, guest] = await seat([server, server], { ...LOBBY, sealed: true, set: many(400) });
  const own = guest.table.packs;
  async function packsOnSitting(who) {
    await who.must('sit', { table: host.table.id, token: who.token, name: 'B' });
    const { packs } = who.table;
    await who.must('leave');
    return packs;
  }
  await guest.must('leave');
  expect(await packsOnSitting(await connect(server))).not.toEqual(own);
  await host.must('arrange', { clock: 60 });
  expect(await packsOnSitting(guest)).toEqual(own);
  await host.must('arrange', { set: null });
  expect(ROSTER).toEqual(expect.arrayContaining((await packsOnSitting(guest)).flat()));
});

test('packs and the set outlast a restart, and a bot’s team cannot be chosen for it', async () => {
  const data = newFolder();
  const server = await startServer({ data });
  const host = await connect(server);
  await host.must('open', { token: host.token, name: 'A', game: 'atom', players: 2, sealed: true, set: SET });
  expect(await host.codeOf('assign', { seat: 2, bot: 'book', team: ['H1'] })).toBe('malformed');
  await host.must('assign', { seat: 2, bot: 'book' });
  host.socket.close();
  await server.stop();
  const back = await follow(await startServer({ data }), host, host.token);
  expect([back.table.packs, back.characters]).toEqual([host.table.packs, SET.characters]);
  await back.must('start', {});
  expect(idsIn(back.setup.teams[1]).sort()).toEqual(['H1', 'H2', 'H3']);
});
