// Prints the rate of one row. It has a process to itself, so that no other row's code shapes what V8 compiles.
const WARM_UP_MS = 2000;
const RUN_MS = 600;
const RUNS = 5;

const [engine, row] = process.argv.slice(2);
const rows = engine === 'peer' ? (await import('./peer-work.mjs')).PEER_WORK : (await import('./speed-work.mjs')).WORK;
const work = rows[row]();
let step = 0;

async function rateOver(milliseconds) {
  const start = performance.now();
  let count = 0;
  while (performance.now() - start < milliseconds) count += await work(step++);
  return (1000 * count) / (performance.now() - start);
}

await rateOver(WARM_UP_MS);
const rates = [];
while (rates.length < RUNS) rates.push(await rateOver(RUN_MS));
console.log(JSON.stringify(rates.sort((one, other) => one - other)[(RUNS - 1) / 2]));
