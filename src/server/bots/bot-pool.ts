import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { botLine, type Question } from '../../bots/bot.ts';
import type { ThinkingTime } from '../../bots/thinking-time.ts';
import type { Game } from '../../games/game.ts';
import type { Task } from './think.ts';

const MOST_WAITING_PER_THREAD = 16;
/** A search that runs this long has hung, and its thread is ended. */
const HUNG_MS = 10_000;
const IDLE_MS = 5 * 60_000;

/** Expert's thinking, for all tables. The threads are the whole budget: the more tables ask, the less each gets. */
export class BotPool {
  readonly #size: number;
  readonly #threads: Piscina<Task, string | undefined>;
  #thinking = 0;

  constructor(size: number, file = new URL('./think.js', import.meta.url)) {
    this.#size = size;
    this.#threads = new Piscina({
      filename: file.href,
      minThreads: 0,
      maxThreads: size,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    // Piscina takes an answer that crosses with the order to stop for an error. Book covers for any thread that fails.
    this.#threads.on('error', () => {});
  }

  /** Expert's line comes after exactly its `cover`, and is Book's if the search has not finished by then. */
  async ask(game: Game, question: Question, { milliseconds, cover }: ThinkingTime): Promise<string> {
    // The other levels search nothing, and answer sooner than a thread could be reached.
    if (question.level !== 'expert') return botLine(game, question);
    let found: string | undefined;
    if (this.#thinking < this.#size * MOST_WAITING_PER_THREAD) {
      const share = milliseconds / Math.ceil(++this.#thinking / this.#size);
      const task = { game: game.id, question: { ...question, milliseconds: share }, until: Date.now() + milliseconds };
      this.#threads
        .run(task, { signal: AbortSignal.timeout(HUNG_MS) })
        .catch(() => undefined)
        .then((line) => {
          this.#thinking--;
          found = line;
        });
    }
    await sleep(cover);
    return found ?? botLine(game, { ...question, level: 'book' });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
