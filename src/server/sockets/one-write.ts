import type { Socket } from 'socket.io';

/** Engine.IO's code for a packet that holds a message. */
const MESSAGE = '4';

/**
 * Makes a connection hold its messages until the work in hand is done, and then pass them straight to its WebSocket in
 * one system call. Engine.IO's own queue is there for long polling, and took a tenth of the server's time.
 */
export function gatherWrites(connection: Socket['conn']): void {
  const webSocket = Reflect.get(connection.transport, 'socket') as { send(text: string): void };
  const stream = connection.request.socket;
  const held: string[] = [];
  function flush(): void {
    stream.cork();
    for (const text of held) webSocket.send(text);
    held.length = 0;
    stream.uncork();
  }
  connection.write = (text) => {
    if (held.push(MESSAGE + text) === 1) process.nextTick(flush);
    return connection;
  };
}
