import { FACES, type Face, withFallback } from './faces.ts';
import { LETTER_WIDTHS } from './letter-widths.ts';

/** Joiners, variation selectors and the like, which take no room and need no glyph. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** In ems. The browser borrows such a letter from the system, and the widest of those are square. */
export const MISSING_WIDTH = 1;

function widthsIn(face: Face): [string, number][] {
  return LETTER_WIDTHS[face].split('\t').flatMap((entry) => {
    const letters = [...entry.slice(entry.indexOf(':') + 1)];
    return letters.map((letter): [string, number] => [letter, Number.parseInt(entry, 10) / 1000]);
  });
}

const WIDTHS = Object.fromEntries(
  FACES.map((face) => [face, new Map(withFallback(face).reverse().flatMap(widthsIn))]),
) as Record<Face, Map<string, number>>;

/** In ems, without kerning. */
export function widthOf(text: string, face: Face): number {
  let width = 0;
  for (const letter of text) width += WIDTHS[face].get(letter) ?? (INVISIBLE.test(letter) ? 0 : MISSING_WIDTH);
  return width;
}

/** The letters of a text that neither the face nor its fallback has. */
export function lettersLacking(text: string, face: Face): string[] {
  return [...text].filter((letter) => !WIDTHS[face].has(letter) && !INVISIBLE.test(letter));
}
