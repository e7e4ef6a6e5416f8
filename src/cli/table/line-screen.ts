import { createInterface } from 'node:readline';
import { note, paint } from '../output.ts';
import { withCards, wrapped } from './layout.ts';
import type { Answer, Screen } from './screen.ts';

function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** Numbered menus, answered line by line. The end of the input quits. */
export class LineScreen implements Screen {
  readonly boardRows = Number.POSITIVE_INFINITY;
  readonly #reader = createInterface({ input: process.stdin, terminal: false });
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  #board: readonly string[] = [];
  #printedBoard = '';

  tell(sentences: readonly string[]): void {
    print(sentences.flatMap((sentence) => wrapped(withCards(sentence))));
  }

  setBoard(lines: readonly string[]): void {
    this.#board = lines;
  }

  async page(lines: readonly string[]): Promise<void> {
    print(['', ...lines]);
  }

  async pick(question: string, labels: readonly string[]): Promise<Answer> {
    this.#printBoard();
    const items = labels.flatMap((label, index) => wrapped(label, `${String(index + 1).padStart(3)}. `));
    print(['', ...wrapped(paint.bold(question)), ...items]);
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) return 'quit';
      const typed = value.trim();
      if (/^(q|quit)$/i.test(typed)) return 'quit';
      if (/\D/.test(typed)) return { typed };
      if (labels[Number(typed) - 1]) return Number(typed) - 1;
      if (typed) note(`Choose a number from 1 to ${labels.length}.`);
    }
  }

  close(): void {
    this.#printBoard();
    this.#reader.close();
    process.stdin.destroy();
  }

  #printBoard(): void {
    const board = this.#board.join('\n');
    if (board !== this.#printedBoard) print(['', board]);
    this.#printedBoard = board;
  }
}
