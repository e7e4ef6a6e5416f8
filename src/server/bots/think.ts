// Runs in the pool's threads.
import { botLine, type Question } from '../../bots/bot.ts';
import { gameNamed } from '../../games/registry.ts';

export interface Task {
  game: string;
  question: Question;
  /** The time by which to stop, however long the task has waited for a thread. */
  until: number;
}

export default function think({ game, question, until }: Task): string | undefined {
  const milliseconds = Math.min(question.milliseconds ?? 0, until - Date.now());
  return milliseconds > 0 ? botLine(gameNamed(game), { ...question, milliseconds }) : undefined;
}
