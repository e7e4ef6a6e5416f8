import { lineOf } from '../core/lines.ts';
import { SeededRandom } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Engine } from '../games/game.ts';
import type { Question } from './bot.ts';
import { search, type Verdict } from './search.ts';

export interface Hint {
  line: string;
  /** What the move gains, in a sentence. */
  gain: string;
}

function pointsWords({ value, margin, exact }: Verdict): string {
  const figure = (points: number): string => Math.abs(points).toFixed(exact ? 0 : 1);
  const points = `${figure(value)} ${figure(value) === '1' ? 'point' : 'points'}`;
  const standing = Number(figure(value)) === 0 ? 'level' : `${points} ${value > 0 ? 'ahead' : 'behind'}`;
  const outlook = `${exact ? 'With best play you end the round' : 'You can expect to end the round'} ${standing}`;
  return margin >= 0.05 ? `${outlook}: ${figure(margin)} better than the next best move.` : `${outlook}.`;
}

function chanceWords({ value, margin }: Verdict): string {
  // An estimate is never a certainty.
  const [best, next] = [value, value - margin].map((share) => Math.min(99, Math.max(1, Math.round(share * 100))));
  const outlook = `Your chance to win is then about ${best}%`;
  return next < best ? `${outlook}, against ${next}% after the next best move.` : `${outlook}.`;
}

/** Expert's move for a person, from her own view. */
export function hintFor<T extends GameTypes>(game: Engine<T>, question: Omit<Question<T>, 'level'>): Hint {
  const { setup, view, seat, seed } = question;
  const random = new SeededRandom(seed);
  const sample = game.rules.sampler(setup, view);
  const verdict = search(game, sample, seat, random, question);
  const gain = game.guide.unit === 'points' ? pointsWords(verdict) : chanceWords(verdict);
  return { line: lineOf(game.rules, sample(random), seat, verdict.move), gain };
}
