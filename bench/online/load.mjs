import { setTimeout as sleep } from 'node:timers/promises';

const SEATED_AT_ONCE = 25;
/** About as many as a game has. Each table starts somewhere in its game, so that they do not all end together. */
const MOST_HEAD_START = 20;
const STUCK_MS = 300_000;
const WARM_UP_SECONDS = 5;
const TURN_SECONDS = 1;
const RESUMING_SECONDS = 0.1;

async function readyToMove(table, tally) {
  while (table.isOver()) {
    tally.games++;
    await table.deal();
  }
}

async function seatAll(openTable, amount, tally) {
  const tables = [];
  let begun = 0;
  async function seatSome() {
    while (begun < amount) {
      const headStart = begun++ % MOST_HEAD_START;
      const table = await openTable();
      await table.deal();
      for (let moves = 0; moves < headStart; moves++) {
        await readyToMove(table, tally);
        await table.move();
      }
      tables.push(table);
    }
  }
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatSome));
  return tables;
}

/** Tables at one server. Each moves every `intervalMs`, or with 0 as soon as all four have seen the last move. */
async function loadOn({ server, openTable }, { tables: amount, intervalMs }) {
  const tally = { games: 0, delays: [] };
  const tables = await seatAll(() => openTable(server.url), amount, tally);
  const lines = tables.flatMap((table) => table.lines);
  const total = { ms: 0, cpuMs: 0, bytes: 0, delays: [] };
  let peakMegabytes;

  async function keepMoving(table, isOver) {
    for (let due = performance.now() + Math.random() * intervalMs; !isOver(); due += intervalMs) {
      await readyToMove(table, tally);
      if (due > performance.now()) await sleep(due - performance.now());
      const sentAt = performance.now();
      await table.move();
      tally.delays.push(performance.now() - sentAt);
    }
  }

  const reading = async () => ({
    ...(await server.usage()),
    ms: performance.now(),
    moves: tally.delays.length,
    bytes: lines.reduce((bytes, line) => bytes + line.bytes, 0),
  });

  return {
    /** Plays, and counts what happens in the `seconds` after the first `uncounted`. */
    async play(uncounted, seconds) {
      let isOver = false;
      const playing = tables.map((table) => keepMoving(table, () => isOver));
      await sleep(1000 * uncounted);
      const first = await reading();
      await sleep(1000 * seconds);
      const last = await reading();
      isOver = true;
      await Promise.all(playing);
      for (const figure of ['ms', 'cpuMs', 'bytes']) total[figure] += last[figure] - first[figure];
      total.delays = total.delays.concat(tally.delays.slice(first.moves, last.moves));
      ({ peakMegabytes } = last);
    },
    finish() {
      for (const line of lines) line.close();
      const delays = total.delays.sort((one, other) => one - other);
      const percentile = (share) => delays[Math.ceil(share * delays.length) - 1];
      return {
        rate: (1000 * delays.length) / total.ms,
        median: percentile(0.5),
        p99: percentile(0.99),
        cpuMs: total.cpuMs / delays.length,
        bytes: total.bytes / delays.length,
        megabytes: peakMegabytes,
        games: tally.games,
      };
    },
  };
}

/**
 * Gives each server the same load for `seconds`. Several take short turns, since a shared machine's speed drifts by
 * more than they may differ.
 */
export async function measure(contenders, load, seconds) {
  const watchdog = setTimeout(
    () => {
      throw new Error('The run is stuck.');
    },
    STUCK_MS + 2000 * seconds * contenders.length,
  );
  const loads = [];
  for (const contender of contenders) loads.push(await loadOn(contender, load));
  const turns = loads.length > 1 ? Math.ceil(seconds / TURN_SECONDS) : 1;
  for (let turn = 0; turn < turns; turn++) {
    for (const each of loads) await each.play(turn === 0 ? WARM_UP_SECONDS : RESUMING_SECONDS, seconds / turns);
  }
  clearTimeout(watchdog);
  return loads.map((each) => each.finish());
}
