import { SingleBar } from 'cli-progress';

/**
 * A bar on standard error, which shows only on a terminal and leaves nothing behind when it is stopped.
 * Given `doing`, it shows that in place of the count of games.
 */
export function startProgressBar(games: number, doing?: string): SingleBar {
  const bar = new SingleBar({
    format: `{bar} {percentage}%  ${doing ? '{doing}' : '{value} of {total} games'}  Ctrl-C stops early`,
    formatValue: (value, _options, type) =>
      type === 'percentage' ? String(value) : Number(value).toLocaleString('en'),
    barsize: 20,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    // Cuts a long line instead of changing a mode of the terminal, which a killed program could not put back.
    linewrap: true,
  });
  if (process.env.TERM !== 'dumb') bar.start(games, 0, { doing });
  return bar;
}
