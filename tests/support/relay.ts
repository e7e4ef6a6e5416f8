// Stands between clients and a server, as a load balancer or a bad network does.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** `port` is where new connections go. It ends with the test. */
export async function startRelay(port: number) {
  const pairs = new Set();
  const server = createServer({ noDelay: true }, (client) => {
    if (relay.isShut) return void client.destroy();
    const upstream = connect({ port: relay.port, host: '127.0.0.1', noDelay: true });
    const pair = { client, upstream };
    pairs.add(pair);
    client.pipe(upstream).pipe(client);
    for (const socket of [client, upstream]) {
      socket.on('error', () => {});
      socket.on('close', () => {
        pairs.delete(pair);
        client.destroy();
        upstream.destroy();
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    port,
    /** While it is, new connections fail. */
    isShut: false,
    site: `http://127.0.0.1:${server.address().port}/`,
    /** The connections of now stay open, but their clients hear nothing more. */
    deafen() {
      for (const { client, upstream } of pairs) upstream.unpipe(client).resume();
    },
    cut() {
      for (const { client } of pairs) client.destroy();
    },
  };
  onTestFinished(() => {
    server.close();
    relay.cut();
  });
  return relay;
}
