import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings.ts';

/** Each trusted proxy adds the address that it heard from. Anything further left is only the client's word. */
export function addressOf({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const hops = [...forwarded.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress ?? ''];
  return hops[Math.max(0, hops.length - 1 - trustedProxies)];
}

/** Keeps other sites' pages out. Programs send no origin, and could send any. */
export function isWelcomeOrigin(
  { headers }: IncomingMessage,
  { publicUrl, allowOrigin = [], trustProxy }: Settings,
): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, origin } = new URL(headers.origin);
  if (host === headers.host || (trustProxy > 0 && host === headers['x-forwarded-host'])) return true;
  return [...allowOrigin, publicUrl].some((url) => url !== undefined && new URL(url).origin === origin);
}

/** Whether the client came by a name that works only on the server's own machine. */
export function cameByLoopback({ headers, socket }: IncomingMessage): boolean {
  const isLocalName = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:\d+)?$/i.test(headers.host ?? '');
  // Through a container's port or a proxy, the addresses of this machine would be of no use.
  const isDirect = /^(::ffff:)?127\.|^::1$/.test(socket.remoteAddress ?? '') && !headers['x-forwarded-for'];
  return isLocalName && isDirect;
}
