import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings.ts';

/** One home has a whole /64 of IPv6 addresses, so they count as one. Some proxies add a port, which does not count. */
function networkOf(hop: string): string {
  const text = /^\[(.*)\](?::\d+)?$/.exec(hop)?.[1] ?? hop.replace(/^([\d.]+):\d+$/, '$1');
  if (!ipaddr.IPv6.isValid(text)) return text;
  const address = ipaddr.IPv6.parse(text);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Each trusted proxy adds the address that it heard from. Anything further left is only the client's word. */
export function addressOf({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const hops = [...forwarded.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress ?? ''];
  return networkOf(hops[Math.max(0, hops.length - 1 - trustedProxies)]);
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
