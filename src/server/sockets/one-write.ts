import type { Socket } from 'socket.io';
import * as ws from 'ws';

/** Engine.IO's code for a packet that holds a message. */
const MESSAGE = '4';
const WHOLE_TEXT = { fin: true, opcode: 1 };

/** The library exports it, but its typings leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

/**
 * Makes a connection hold its messages until the work in hand is done, and then write their frames in one piece.
 * Engine.IO's own queue is there for long polling, and took a tenth of the server's time.
 */
export function gatherWrites(connection: Socket['conn']): void {
  const webSocket: ws.WebSocket = Reflect.get(connection.transport, 'socket');
  const stream = connection.request.socket;
  const held: Buffer[] = [];
  function flush(): void {
    if (webSocket.readyState === webSocket.OPEN) stream.write(Buffer.concat(held));
    held.length = 0;
  }
  connection.write = (text) => {
    if (held.length === 0) process.nextTick(flush);
    held.push(...Sender.frame(Buffer.from(MESSAGE + text), WHOLE_TEXT));
    return connection;
  };
}
