import type { Socket } from 'socket.io';

/**
 * Holds back what a socket is sent until the work in hand is done, and then writes it all at once. An update and the
 * reply behind it would otherwise take a system call each, and those are the dearest part of a move.
 */
export function gatherWrites({ conn: { transport }, request }: Socket): void {
  // Engine.IO queues packets while its transport is not writable, and sends them when it is `ready`.
  if (!transport.writable) return;
  transport.writable = false;
  process.nextTick(() => {
    request.socket.cork();
    transport.writable = true;
    transport.emit('ready');
    request.socket.uncork();
  });
}
