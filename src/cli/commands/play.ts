import { type Command, Option } from 'commander';
import { LEVELS } from '../../bots/levels.ts';
import { listed } from '../../core/voice.ts';
import { GAMES, gameNamed } from '../../games/registry.ts';
import { levelsFlag, pathFlag, seatFlag, wholeNumberFlag } from '../flag-values.ts';
import { addSetupFlags } from '../setup-flags.ts';
import type { PlayFlags } from '../table/local-game.ts';
import { fromFlags } from '../wrong-call.ts';

const LONGEST_PACE = 60_000;

const EXAMPLES = `
Examples:
  fiftyfour play on-point --players 4 --rule rounds=4
  fiftyfour play atom --bots book,random --save game.json
  fiftyfour play --resume game.json --save game.json`;

async function play(id: string | undefined, flags: PlayFlags): Promise<void> {
  const game = id === undefined ? undefined : fromFlags(() => gameNamed(id));
  const { playLocally } = await import('../table/local-game.ts');
  return playLocally(game, flags);
}

export function addPlay(program: Command): void {
  const resume = new Option('--resume <file>', 'go on with a saved game, or with any record');
  const command = program
    .command('play')
    .description('play a game against bots, here in the terminal')
    .argument(
      '[game]',
      listed(
        GAMES.map(({ id }) => id),
        'or',
      ),
    )
    .option(
      '--bots <levels>',
      `${listed(LEVELS, 'or')}: one for all the bots, or a list with one for each (default: book)`,
      levelsFlag,
    );
  addSetupFlags(command)
    .option('--seat <n>', 'your seat (default: 1)', seatFlag)
    .option('--seed <n>', 'the same seed gives the same cards', wholeNumberFlag(0))
    .option(
      '--pace <ms>',
      'the pause before a bot moves (default: 600 on a terminal, else 0)',
      wholeNumberFlag(0, LONGEST_PACE),
    )
    .option('--save <file>', 'write the record there after every move', pathFlag('file'))
    .addOption(resume.argParser(pathFlag('file')).conflicts(['players', 'rule', 'preset', 'team']))
    .addHelpText('after', EXAMPLES)
    .action(play);
}
