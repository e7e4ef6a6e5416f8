import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { quoted } from '../core/voice.ts';
import { InputError } from '../input/input-error.ts';

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For other devices. Empty when they cannot reach the server. */
  network: string[];
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

function addressesOf({ address, port }: AddressInfo): Addresses {
  if (address !== '0.0.0.0' && address !== '::') {
    const url = urlOf(address, port);
    return { local: url, network: address.startsWith('127.') || address === '::1' ? [] : [url] };
  }
  const network = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter((each) => each.family === 'IPv4' && !each.internal)
    .map((each) => urlOf(each.address, port));
  return { local: urlOf('localhost', port), network };
}

/** Looked up each time, because a laptop changes networks. */
export function networkUrlOf(app: FastifyInstance): string | undefined {
  const address = app.server.address() as AddressInfo | null;
  return address ? addressesOf(address).network.at(0) : undefined;
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken by another program. Stop it, or choose another port with --port.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${quoted(host)} is not an address of this machine. Check --host.`;
    default:
      return `Cannot listen on ${quoted(host)}, port ${port}: ${message}.`;
  }
}

/** Listens on the port, or on one of the `spare` ports after it if it is taken. */
export async function listen(app: FastifyInstance, host: string, port: number, spare = 0): Promise<Addresses> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const fault = error as NodeJS.ErrnoException;
    if (fault.code === 'EADDRINUSE' && spare > 0) return listen(app, host, port + 1, spare - 1);
    throw new InputError(whyNotListening(fault, host, port));
  }
  return addressesOf(app.server.address() as AddressInfo);
}
