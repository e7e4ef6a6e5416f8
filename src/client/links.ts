import { TABLE_ID_PATTERN, TOKEN_PATTERN } from '../protocol/tokens.ts';

/** A table, and with a token one seat at it. Both follow the `#`, so they reach no proxy's log. */
export interface TableLink {
  /** Ends in a slash. */
  site: string;
  table: string;
  token?: string;
}

/** The site that an address belongs to, ending in a slash. Nothing if it is no web address. */
export function siteOf(address: string): string | undefined {
  try {
    const { protocol, origin, pathname } = new URL(address);
    if (protocol !== 'http:' && protocol !== 'https:') return undefined;
    return `${origin}${pathname.replace(/\/index\.html$|\/*$/, '')}/`;
  } catch {
    return undefined;
  }
}

/** For anyone: it takes an open seat, or watches. */
export function inviteLink(site: string, table: string): string {
  return `${site}#/table/${table}`;
}

/** For its owner alone: whoever has it holds the seat. */
export function seatLink(site: string, table: string, token: string): string {
  return `${inviteLink(site, table)}/${token}`;
}

/** Reads either kind of link, also with the brackets or full stop that it picked up in a message. */
export function readLink(text: string): TableLink | undefined {
  const [, address, id, token] =
    /^[\s<("']*([^#]+)#\/table\/(\w+)(?:\/([\w-]+))?\/?(?:\?\S*)?[\s>)"'.,!]*$/.exec(text) ?? [];
  const site = address && siteOf(address);
  const table = id?.toLowerCase();
  if (!site || !TABLE_ID_PATTERN.test(table)) return undefined;
  if (token === undefined) return { site, table };
  return TOKEN_PATTERN.test(token) ? { site, table, token } : undefined;
}
