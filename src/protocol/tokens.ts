const TOKEN_BYTES = 16;

export const TOKEN_PATTERN = /^[\w-]{22,128}$/;
export const TABLE_ID_PATTERN = /^[a-z0-9]{12}$/;

/**
 * The secret that holds a seat. A client makes one for each table that it opens or sits at, and stores it before
 * sending it, so that asking again after a lost reply gives the same table and seat. It holds in rematches too.
 */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
