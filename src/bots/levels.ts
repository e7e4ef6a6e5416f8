/** Weakest first. */
export const LEVELS = ['random', 'book'] as const;

export type Level = (typeof LEVELS)[number];

export const LEVEL_WORDS: Record<Level, { label: string; help: string }> = {
  random: { label: 'Random', help: 'Plays any legal move.' },
  book: { label: 'Book', help: 'Plays sensible rules of thumb.' },
};
