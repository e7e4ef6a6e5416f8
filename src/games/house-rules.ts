import { listed, quoted } from '../core/voice.ts';
import { InputError } from '../input/input-error.ts';
import { isObject } from '../input/json.ts';
import { shown } from '../input/schema.ts';
import { didYouMean } from '../input/suggest.ts';

export type RuleValue = string | number | boolean | null;
export type RuleValues = Record<string, RuleValue>;

/** One house rule, described once for the checker, the set-up screen and the terminal. */
export interface HouseRule {
  key: string;
  label: string;
  help: string;
  default: RuleValue;
  /** Named values. With `range` too, they are allowed beside it. */
  options?: { value: RuleValue; label: string }[];
  /** Whole numbers from `min` to `max`. */
  range?: { min: number; max: number };
  /** The rule has an effect only while this other rule has this value. */
  onlyWith?: { key: string; value: RuleValue };
}

export const YES_OR_NO = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

export interface Preset {
  name: string;
  label: string;
  help: string;
  rules: RuleValues;
}

function allows({ options, range }: HouseRule, value: unknown): value is RuleValue {
  if (options?.some((option) => option.value === value)) return true;
  return !!range && typeof value === 'number' && Number.isInteger(value) && value >= range.min && value <= range.max;
}

/** Those that have an effect, given the values of the others. */
export function rulesInForce(known: readonly HouseRule[], values: RuleValues): HouseRule[] {
  return known.filter(({ onlyWith }) => !onlyWith || values[onlyWith.key] === onlyWith.value);
}

/** `1, 11 or 14`; `null or a whole number from 1 to 20`. */
export function allowedValues({ options = [], range }: HouseRule): string {
  const named = options.map((option) => shown(option.value));
  return listed(range ? [...named, `a whole number from ${range.min} to ${range.max}`] : named, 'or');
}

/** Checks house rules as a record gives them, and spells out the ones left at their default. */
export function readHouseRules(known: readonly HouseRule[], raw: unknown = {}): RuleValues {
  if (!isObject(raw)) throw new InputError(`"rules" must be an object of house rules, not ${shown(raw)}.`);
  const keys = known.map((rule) => rule.key);
  const stranger = Object.keys(raw).find((key) => !keys.includes(key));
  if (stranger !== undefined) {
    const hint = didYouMean(stranger, keys) || ` This game has ${listed(keys)}.`;
    throw new InputError(`There is no house rule ${quoted(stranger)}.${hint}`);
  }
  const values: RuleValues = {};
  for (const rule of known) {
    const given = raw[rule.key] === undefined ? rule.default : raw[rule.key];
    const value = typeof given === 'string' ? given.trim().toLowerCase() : given;
    if (!allows(rule, value)) {
      throw new InputError(`The house rule ${rule.key} must be ${allowedValues(rule)}, not ${shown(given)}.`);
    }
    values[rule.key] = value;
  }
  return values;
}
