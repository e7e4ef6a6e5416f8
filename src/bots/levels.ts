/** Weakest first. */
export const LEVELS = ['random', 'easy', 'book', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

export const LEVEL_WORDS: Record<Level, { label: string; help: string }> = {
  random: { label: 'Random', help: 'Plays any legal move.' },
  easy: { label: 'Easy', help: 'Knows the idea, and makes a beginner’s slips.' },
  book: { label: 'Book', help: 'Plays sensible rules of thumb.' },
  expert: { label: 'Expert', help: 'Thinks ahead, without seeing your cards.' },
};
