import { setTimeout as sleep } from 'node:timers/promises';
import { botLine } from '../../bots/bot.ts';
import type { Seat } from '../../core/seats.ts';
import { does, type Voice } from '../../core/voice.ts';
import type { LocalTable } from '../../match/local-table.ts';
import { note } from '../output.ts';
import type { Face } from './face.ts';
import { faceOf } from './faces.ts';
import { withCards, wrapped } from './layout.ts';
import { ask, type Item, type Menu } from './menu.ts';
import type { Screen } from './screen.ts';

export interface SessionOptions {
  table: LocalTable;
  /** The one seat that a person plays. */
  seat: Seat;
  screen: Screen;
  /** Milliseconds before each move of a bot. */
  pace: number;
  /** Called whenever the game has changed. */
  onChange(): void;
}

/** `keep`: the person left, and asked for the game to be saved. */
export type Ending = 'over' | 'quit' | 'keep';

/** What a menu item does. Any other value is a move. */
const COMMANDS = ['auto', 'undo', 'characters', 'log', 'resign', 'save', 'quit'] as const;

/** One person's game against bots, from wherever it stands until it ends or she leaves. */
export class Session {
  readonly #options: SessionOptions;
  readonly #face: Face;
  readonly #voice: Voice;
  /** Lines of the match whose events have been told. */
  #told = 0;
  /** Whether a bot is playing the opening for the person. */
  #isAuto = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#face = faceOf(options.table.match.game);
    this.#voice = { names: options.table.names, you: options.seat };
  }

  async run(): Promise<Ending> {
    const { table, seat, pace } = this.#options;
    for (this.#show(); !table.winners && !table.resigned.includes(seat); this.#show()) {
      const { game, setup } = table.match;
      const view = table.match.view(seat);
      const isOpening = this.#face.shortcut(view) !== undefined;
      this.#isAuto &&= isOpening;
      const mover = table.toAct.includes(seat) ? seat : table.toAct[0];
      if (mover === seat && !this.#isAuto && !game.isForced(setup, view)) {
        const ending = await this.#decide();
        if (ending) return ending;
      } else {
        // Even without a pause, this lets Ctrl-C through.
        await sleep(isOpening ? 0 : pace);
        table.play(this.#botLine(mover));
      }
    }
    return 'over';
  }

  #botLine(seat: Seat): string {
    const { table } = this.#options;
    return botLine(table.match.game, table.question(seat));
  }

  #sentences(since: number): string[] {
    const { match } = this.#options.table;
    const events = match.events(this.#voice.you, since);
    return events.flatMap((event) => match.game.tell(match.setup, event, this.#voice) ?? []);
  }

  #show(): void {
    const { table, seat, screen, onChange } = this.#options;
    const { match } = table;
    onChange();
    screen.tell(this.#sentences(this.#told));
    this.#told = match.lines.length;
    screen.setBoard(this.#face.board(match.setup, match.view(seat), this.#voice, screen.boardRows));
  }

  #menu(): Menu<string> {
    const { table, seat } = this.#options;
    const { game, setup } = table.match;
    const view = table.match.view(seat);
    const shortcut = this.#face.shortcut(view);
    const confirm = { question: 'Give up this game?', items: [{ label: 'Yes, resign', value: 'resign' }] };
    const more: Item<string>[] = [
      ...(table.canUndo(seat) ? [{ label: 'Undo my last move', value: 'undo' }] : []),
      ...(this.#face.characters ? [{ label: 'Read the Characters', value: 'characters' }] : []),
      { label: 'Read the whole log', value: 'log' },
      { label: 'Save and quit', value: 'save' },
      { label: 'Resign', menu: confirm },
      { label: 'Quit', value: 'quit' },
    ];
    return {
      question: withCards(game.prompt(setup, view, this.#voice)),
      items: [
        ...(shortcut ? [{ label: shortcut, value: 'auto' }] : []),
        ...this.#face.moves(setup, view, game.choices(setup, view), this.#voice),
        {
          label: table.canUndo(seat) ? 'Undo, save, more…' : 'Save, quit, more…',
          menu: { question: 'What now?', items: more },
        },
      ],
    };
  }

  async #decide(): Promise<Ending | undefined> {
    const { table, seat, screen } = this.#options;
    const reply = await ask(screen, this.#menu());
    if (reply === 'quit') return 'quit';
    const text = 'value' in reply ? reply.value : reply.typed;
    switch (COMMANDS.find((command) => command === text.toLowerCase())) {
      case 'quit':
        return 'quit';
      case 'save':
        return 'keep';
      case 'auto':
        this.#isAuto = true;
        table.decide(this.#botLine(seat));
        break;
      case 'undo':
        this.#undo();
        break;
      case 'resign':
        table.resign(seat);
        screen.tell([`${does(this.#voice, seat, 'resign')}.`]);
        break;
      case 'characters':
        await screen.page(
          this.#face.characters?.(table.match.setup, this.#voice) ?? ['This game has no Characters.'],
          'start',
        );
        break;
      case 'log':
        await screen.page(
          this.#sentences(0).flatMap((sentence) => wrapped(withCards(sentence))),
          'end',
        );
        break;
      default:
        this.#playLine(text);
    }
    return undefined;
  }

  #undo(): void {
    const { table, seat, screen } = this.#options;
    if (!table.canUndo(seat)) {
      note('There is no move to undo.');
      return;
    }
    table.undo(seat);
    this.#told = table.match.lines.length;
    screen.tell(['You take back your last move.']);
  }

  #playLine(text: string): void {
    const { table, seat } = this.#options;
    const [, mover = seat, words] = /^(?:(\d+)\s+)?(.*)$/s.exec(text) as RegExpExecArray;
    const refusal = Number(mover) === seat ? table.decide(`${seat} ${words}`) : { why: `You play seat ${seat}.` };
    if (refusal) note(refusal.why);
  }
}
