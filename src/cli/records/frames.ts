import { SPECTATOR, type Viewer } from '../../core/seats.ts';
import { Match } from '../../match/match.ts';

/** One line of JSON with all that a viewer is shown, in pieces: a long game's is too large to hold at once. */
export function* framesLine({ game, setup, lines }: Match, viewer: Viewer): Generator<string> {
  const match = new Match(game, setup);
  const head = JSON.stringify({ game: game.id, seat: viewer === SPECTATOR ? 'spectator' : viewer, setup });
  yield `${head.slice(0, -1)},"frames":[${JSON.stringify(match.frame(viewer))}`;
  for (const [index, line] of lines.entries()) {
    match.play(line);
    yield `,${JSON.stringify(match.frame(viewer, index))}`;
  }
  yield ']}\n';
}
