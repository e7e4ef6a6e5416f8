/** About eight icons to a file, so that one portrait costs a few kilobytes. */
export const SHARDS = 512;

/** The file of the site that lists every icon's name. */
export const NAMES_FILE = 'portraits/names.json';
/** The shipped Characters' icons, which are wanted together. */
export const ROSTER_FILE = 'portraits/roster.json';

export function shardFile(shard: number): string {
  return `portraits/${shard}.json`;
}

/** The name alone gives an icon's file, so a table needs no index. */
export function shardOf(icon: string): number {
  let hash = 0;
  for (const letter of icon) hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003;
  return hash % SHARDS;
}
