import { readSettings, type Settings } from '../storage/settings.ts';

const BEAT_MS: Record<Settings['pace'], number> = { slow: 2200, normal: 1300, fast: 450 };

/** How long the table gives people to take in one move. */
export function beatMs(): number {
  return BEAT_MS[readSettings().pace];
}
