import * as z from 'zod/mini';
import { listed, printable, quoted } from '../core/voice.ts';
import { InputError } from './input-error.ts';
import { isObject } from './json.ts';
import { didYouMean } from './suggest.ts';

// Zod would otherwise probe for `eval`, which the site's content policy reports as a violation.
z.config({ jitless: true });

export interface Fault {
  path: (string | number)[];
  /** Follows the name of the place: `must be at most 99, not 120`. */
  cause: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

/** A value from a file, as a message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

function notOneOf(value: unknown, allowed: readonly unknown[]): string {
  if (value === undefined) return 'is missing.';
  const hint = typeof value === 'string' ? didYouMean(value, allowed.map(String)) : '';
  return hint
    ? `cannot be ${shown(value)}.${hint}`
    : `must be ${listed(allowed.map(shown), 'or')}, not ${shown(value)}.`;
}

function outOfBounds(origin: string, bound: string, limit: number | bigint, value: unknown): string {
  if (origin === 'array') return `must have ${bound} ${limit} ${limit === 1 ? 'entry' : 'entries'}.`;
  if (origin === 'string') return value === '' ? 'is empty.' : `must be ${bound} ${limit} letters long.`;
  return `must be ${bound} ${limit}, not ${shown(value)}.`;
}

function causeOf(issue: z.core.$ZodRawIssue): string {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type':
      if (input === undefined) return 'is missing.';
      return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${shown(input)}.`;
    case 'too_small':
      return outOfBounds(issue.origin, 'at least', issue.minimum, input);
    case 'too_big':
      return outOfBounds(issue.origin, 'at most', issue.maximum, input);
    case 'not_multiple_of':
      return `must be in steps of ${issue.divisor}, not ${shown(input)}.`;
    case 'invalid_value':
      return notOneOf(input, issue.values);
    case 'unrecognized_keys':
      return `has no use for ${listed(issue.keys.slice(0, 3).map(quoted))}.`;
    case 'invalid_union':
      if (issue.discriminator && isObject(input) && 'options' in issue && Array.isArray(issue.options)) {
        return notOneOf(input[issue.discriminator], issue.options);
      }
      return input === undefined ? 'is missing.' : `cannot be ${shown(input)}.`;
    default:
      return `cannot be ${shown(input)}.`;
  }
}

/** The value as the schema reads it, or every fault in it. */
export function examine<Value>(schema: z.ZodMiniType<Value>, raw: unknown): { value: Value } | { faults: Fault[] } {
  // Options make zod several times slower, and only a fault needs them.
  const quick = schema.safeParse(raw);
  const result = quick.success ? quick : schema.safeParse(raw, { error: causeOf });
  if (result.success) return { value: result.data };
  const faults = result.error.issues.map(({ path, message }) => ({
    path: path.map((step) => (typeof step === 'number' ? step : String(step))),
    cause: message,
  }));
  return { faults };
}

/** `abilities #2 › pay › life`. Entries count from 1, as people count. */
export function pathName(path: Fault['path']): string {
  const steps = path.map((step) => (typeof step === 'number' ? ` #${step + 1}` : ` › ${printable(step)}`));
  return steps.join('').replace(/^ (› )?/, '');
}

/** The value as the schema reads it. Throws for the first fault; `place` says where the value stood. */
export function readAs<Value>(schema: z.ZodMiniType<Value>, raw: unknown, place: string): Value {
  const result = examine(schema, raw);
  if ('value' in result) return result.value;
  const [{ path, cause }] = result.faults;
  throw new InputError(path.length > 0 ? `${place}: ${pathName(path)} ${cause}` : `${place} ${cause}`);
}

/** Text for people to read: trimmed, of bounded length, and safe to print. */
export function plainText(longest: number, shortest = 1): z.ZodMiniString<string> {
  return z.string().check(
    z.trim(),
    z.minLength(shortest),
    z.maxLength(longest),
    z.refine((text) => printable(text) === text, 'must not hold line breaks or control characters.'),
  );
}

export function wholeNumber(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(min), z.lte(max));
}
