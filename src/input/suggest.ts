import { closest, distance } from 'fastest-levenshtein';

/** ` Did you mean "brawl"?` for a near miss, and nothing otherwise. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0 || typed.length > 60) return '';
  const word = typed.toLowerCase();
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = closest(word, lowered);
  const isNear = distance(word, nearest) <= Math.max(1, Math.floor(Math.max(word.length, nearest.length) / 3));
  return isNear ? ` Did you mean "${known[lowered.indexOf(nearest)]}"?` : '';
}
