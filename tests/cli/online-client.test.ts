// The connection that the terminal and the browser share, against the built server, over a network that fails.
import { expect, onTestFinished, test } from 'vitest';
import { OnlineTable } from '../../src/client/online-table.ts';
import { firstSnapshot, mayMove, updated } from '../../src/client/snapshot.ts';
import { askOnce } from '../../src/client/wire.ts';
import { startRelay } from '../support/relay.ts';
import { sharedServerProcess } from '../support/server-process.ts';
import { folder } from './program.ts';

const server = sharedServerProcess(['--data', folder]);

function arrive(destination) {
  const online = new OnlineTable(destination);
  onTestFinished(() => online.close());
  return online;
}

/** Ann comes through the relay, and Bo directly. */
async function duel() {
  const relay = await startRelay(server.port);
  const site = server.url;
  const ann = arrive({ site: relay.site, opening: { name: 'Ann', game: 'atom', players: 2, autoStart: true } });
  const { table } = await ann.until((now) => now.table);
  const bo = arrive({ site, table: table.id });
  await bo.sit('Bo');
  return { relay, site, ann, bo, id: table.id };
}

test('a move whose reply is lost on a silent connection is shown only once confirmed, and made once', async () => {
  const { relay, site, ann, id } = await duel();
  const { frame } = await ann.until(mayMove);
  const secondTab = arrive({ site, table: id, token: ann.token });
  relay.deafen();
  relay.isShut = true;
  const reply = ann.move([frame.legal[0]]);
  await secondTab.until((now) => now.frame?.decision > frame.decision);
  expect(ann.getSnapshot()).toMatchObject({ sending: [frame.legal[0]], frame });
  expect(await ann.move([frame.legal[0]])).toMatchObject({ ok: false, code: 'not-now' });
  relay.isShut = false;
  expect(await reply).toEqual({ ok: true, played: 1 });
  const { events } = secondTab.getSnapshot();
  expect(ann.getSnapshot()).toMatchObject({ connection: 'online', sending: null, frame: { decision: 1 }, events });
});

test('a rematch is followed, also by someone who was offline as it began, but not from a link to the old game', async () => {
  const { relay, site, ann, bo, id } = await duel();
  await ann.until(mayMove);
  await ann.send('resign', {});
  await ann.send('rematch', {});
  relay.isShut = true;
  relay.cut();
  await ann.until((now) => now.connection === 'offline');
  expect(await ann.send('emote', { emote: 'hello' })).toMatchObject({ ok: false, code: 'unavailable' });
  await bo.send('rematch', {});
  const { table } = await bo.until((now) => now.table.gameNumber === 2);
  relay.isShut = false;
  const { table: hers, frame } = await ann.until((now) => now.table.gameNumber === 2);
  expect([hers.id, hers.you, table.you, frame.since]).toEqual([table.id, 2, 1, 0]);

  const latecomer = await arrive({ site, table: id }).until((now) => now.connection === 'online');
  expect(latecomer.table).toMatchObject({ id, next: table.id });
  expect(await askOnce(site, 'record', { table: id })).toMatchObject({ record: { names: ['Ann', 'Bo'] } });
});

test('a frame that does not follow the last one is not taken', () => {
  const frame = (since, seq) => ({ frame: { since, seq, events: [{ type: `to ${seq}` }] } });
  const known = updated(firstSnapshot('http://a/'), frame(0, 3));
  expect(updated(known, frame(4, 5))).toBeUndefined();
  expect(updated(known, frame(3, 4)).events).toEqual([{ type: 'to 3' }, { type: 'to 4' }]);
  expect(updated(known, frame(0, 2)).events).toEqual([{ type: 'to 2' }]);
});
