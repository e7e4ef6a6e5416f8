import { setTimeout as sleep } from 'node:timers/promises';

const SEATED_AT_ONCE = 25;
/** About as many as a game has. Each table starts somewhere in its game, so that they do not all end together. */
const MOST_HEAD_START = 20;
const STUCK_MS = 300_000;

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

/** Each table moves every `intervalMs`, or with 0 as soon as all four have seen the last move. */
export async function measure(server, openTable, { tables: amount, intervalMs, warmUpSeconds, seconds }) {
  const watchdog = setTimeout(
    () => {
      throw new Error('The run is stuck.');
    },
    STUCK_MS + 1000 * seconds,
  );
  const tally = { games: 0, delays: [] };
  const tables = await seatAll(() => openTable(server.url), amount, tally);
  let isRunning = true;
  const playing = tables.map(async (table) => {
    for (let due = performance.now() + Math.random() * intervalMs; isRunning; due += intervalMs) {
      await readyToMove(table, tally);
      if (due > performance.now()) await sleep(due - performance.now());
      const sentAt = performance.now();
      await table.move();
      tally.delays.push(performance.now() - sentAt);
    }
  });
  const lines = tables.flatMap((table) => table.lines);
  const reading = async () => ({
    ...(await server.usage()),
    at: performance.now(),
    moves: tally.delays.length,
    bytes: lines.reduce((total, line) => total + line.bytes, 0),
  });

  await sleep(1000 * warmUpSeconds);
  const first = await reading();
  await sleep(1000 * seconds);
  const last = await reading();
  isRunning = false;
  await Promise.all(playing);
  for (const line of lines) line.close();
  clearTimeout(watchdog);

  const delays = tally.delays.slice(first.moves, last.moves).sort((one, other) => one - other);
  const percentile = (share) => delays[Math.ceil(share * delays.length) - 1];
  return {
    rate: (1000 * delays.length) / (last.at - first.at),
    median: percentile(0.5),
    p99: percentile(0.99),
    cpuMs: (last.cpuMs - first.cpuMs) / delays.length,
    bytes: (last.bytes - first.bytes) / delays.length,
    megabytes: last.peakMegabytes,
    games: tally.games,
  };
}
