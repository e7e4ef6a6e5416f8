import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { LIMITS } from '../protocol/limits.ts';
import { pathFlag, wholeNumberFlag } from './flag-values.ts';

const MILLION = 1_000_000;

function siteFlag(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('It must start with http:// or https://.');
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}

/** Each flag can also be set by a variable. Scripts often leave one set but empty, which counts as unset. */
function flag(flags: string, help: string, variable?: string): Option {
  const option = new Option(flags, help);
  const name = variable ?? `FIFTYFOUR_${option.name().toUpperCase().replaceAll('-', '_')}`;
  return process.env[name] ? option.env(name) : option;
}

function numberFlag(flags: string, help: string, fallback: number, min: number, max = MILLION): Option {
  return flag(flags, help).argParser(wholeNumberFlag(min, max)).default(fallback);
}

/** The flags that make up the server's `Settings`. */
export function hostingOptions(): Option[] {
  const spareCores = Math.min(4, Math.max(1, availableParallelism() - 1));
  return [
    flag('--data <dir>', 'the folder for the SQLite database')
      .argParser(pathFlag('folder'))
      .default(envPaths('fiftyfour', { suffix: '' }).data),
    flag('--database <url>', 'use PostgreSQL, at postgres://… (or set DATABASE_URL)', 'DATABASE_URL'),
    flag('--public-url <url>', 'the address of the site, for invite links').argParser(siteFlag),
    flag('--allow-origin <urls>', 'other sites whose pages may connect, with commas between').argParser(
      (text, earlier: string[] = []) => [...earlier, ...text.split(',').map(siteFlag)],
    ),
    numberFlag('--trust-proxy <n>', 'how many proxies stand in front, each adding to X-Forwarded-For', 0, 0, 10),
    numberFlag('--keep-days <n>', 'how long a table is kept after the last visit of a player', 90, 1),
    numberFlag('--max-tables <n>', 'tables that one address may open in a day', 300, 1),
    numberFlag('--max-connections <n>', 'connections from one address', 300, 1),
    numberFlag('--max-spectators <n>', 'spectators at one table', 50, 0),
    numberFlag('--max-rate <n>', 'requests a second on one connection, besides accepted moves', 20, 1),
    numberFlag('--bot-threads <n>', 'threads for all the Expert bots together', spareCores, 1, 256),
    numberFlag('--pace <ms>', 'the pause before a bot’s move', 1100, 0, 60_000),
    numberFlag('--away-seconds <n>', 'how long someone is away before a bot may stand in', LIMITS.awaySeconds, 0),
    flag('--log-level <level>', 'what to log on standard error, as JSON')
      .choices(['silent', 'error', 'warn', 'info'])
      .default('warn'),
  ];
}
