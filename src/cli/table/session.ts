import { botLine, TABLE_THINKING_MS } from '../../bots/bot.ts';
import { hintFor } from '../../bots/hint.ts';
import { CARD_NAMES, cardLabel } from '../../core/cards.ts';
import type { Seat } from '../../core/seats.ts';
import { does, type Voice } from '../../core/voice.ts';
import type { LocalTable } from '../../match/local-table.ts';
import { note } from '../output.ts';
import { pacedLine } from './bot-turn.ts';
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
const COMMANDS = ['auto', 'hint', 'undo', 'characters', 'log', 'resign', 'save', 'quit'] as const;

/** One person's game against bots, from wherever it stands until it ends or she leaves. */
export class Session {
  readonly #options: SessionOptions;
  readonly #face: Face;
  readonly #voice: Voice;
  /** Lines of the match whose events have been told. */
  #told = 0;
  /** Whether a bot is playing the opening for the person. */
  #isAuto = false;
  /** The hinted move, on offer until the game changes. */
  #hinted?: Item<string>;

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
        table.play(await pacedLine(game, table.question(mover), pace, isOpening));
      }
    }
    return 'over';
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
    if (this.#told !== match.lines.length) this.#hinted = undefined;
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
        ...(this.#hinted ? [this.#hinted] : []),
        ...(shortcut ? [{ label: shortcut, value: 'auto' }] : []),
        ...this.#face.moves(setup, view, game.choices(setup, view), this.#voice),
        ...(this.#hinted ? [] : [{ label: 'Hint', value: 'hint' }]),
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
        table.decide(botLine(table.match.game, table.question(seat)));
        break;
      case 'hint':
        this.#hint();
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

  #hint(): void {
    const { table, seat, screen } = this.#options;
    const { game } = table.match;
    const question = { ...table.question(seat), milliseconds: TABLE_THINKING_MS };
    const { line, gain } = hintFor(game, question);
    const label = game.choices(question.setup, question.view).find((choice) => choice.line === line)?.label;
    const words = line.split(' ').slice(1);
    const move = words.map((word) => CARD_NAMES.filter((card) => card === word).map(cardLabel)[0] ?? word).join(' ');
    screen.tell([`Hint: ${move}${label ? ` (${label})` : ''}. ${gain}`]);
    this.#hinted = { label: withCards(`Play the hint: ${move}`), value: line };
  }

  #undo(): void {
    const { table, seat, screen } = this.#options;
    if (!table.canUndo(seat)) {
      note('There is no move to undo.');
      return;
    }
    table.undo(seat);
    this.#hinted = undefined;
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
