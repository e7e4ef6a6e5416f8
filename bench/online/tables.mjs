// Four connections that play basic rounds of On Point at random, one move at a time, on either server.
import { randomUUID } from 'node:crypto';
import { OnPoint } from '../peer-game.mjs';
import { frameAfter, PROTOCOL_VERSION } from '../product.mjs';
import { connect } from './light-socket.mjs';

const SEATS = [0, 1, 2, 3];
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** `stateIn` gives a seat's state after an event. `until` waits for a test of all four states. */
async function seatFour(url, options, stateIn) {
  const states = SEATS.map(() => undefined);
  let look = () => {};
  const listenerOf =
    (seat) =>
    (name, ...args) => {
      states[seat] = stateIn(states[seat], name, ...args) ?? states[seat];
      look();
    };
  const lines = await Promise.all(SEATS.map((seat) => connect(url, { ...options, onEvent: listenerOf(seat) })));
  const until = (test) =>
    new Promise((resolve) => {
      look = () => states.every(Boolean) && test() && resolve();
      look();
    });
  return { lines, states, until };
}

export async function ourTable(url) {
  const { lines, states, until } = await seatFour(
    url,
    { auth: { protocol: PROTOCOL_VERSION, patches: true } },
    (last, _name, { frame }) => (frame?.patch ? frameAfter(last, frame) : frame),
  );
  async function ask(seat, name, request) {
    const reply = await lines[seat].ask(name, request);
    if (!reply.ok) throw new Error(`"${name}" was refused: ${reply.message}`);
    return reply;
  }
  return {
    lines,
    async deal() {
      const { table } = await ask(0, 'open', {
        token: randomUUID(),
        name: 'Host',
        game: 'on-point',
        players: 4,
        autoStart: true,
      });
      states.fill(undefined);
      await Promise.all([1, 2, 3].map((seat) => ask(seat, 'sit', { table, token: randomUUID(), name: 'Guest' })));
      await until(() => states.every(({ outcome }) => !outcome));
    },
    isOver: () => Boolean(states[0].outcome),
    async move() {
      const seat = states.findIndex(({ legal }) => legal.length > 0);
      await ask(seat, 'move', { decision: states[seat].decision, lines: [anyOf(states[seat].legal)] });
      const reached = states[seat].seq;
      await until(() => states.every(({ seq }) => seq >= reached));
    },
  };
}

export async function peerTable(url) {
  const stateIn = (_last, name, _match, news) => ({ sync: news.state, update: news })[name];
  const { lines, states, until } = await seatFour(url, { namespace: `/${OnPoint.name}` }, stateIn);
  let match;
  return {
    lines,
    deal() {
      match = randomUUID();
      states.fill(undefined);
      for (const seat of SEATS) lines[seat].emit('sync', match, String(seat), undefined, SEATS.length);
      return until(() => true);
    },
    isOver: () => Boolean(states[0].ctx.gameover),
    move() {
      const [{ G, ctx, _stateID: before }] = states;
      const seat = ctx.phase === 'protect' ? G.players.findIndex(({ toProtect }) => toProtect > 0) : ctx.currentPlayer;
      const playerID = String(seat);
      const { move, args } = anyOf(OnPoint.ai.enumerate(states[seat].G, ctx, playerID));
      lines[seat].emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type: move, args, playerID } },
        before,
        match,
        playerID,
      );
      return until(() => states.every(({ _stateID }) => _stateID > before));
    },
  };
}
