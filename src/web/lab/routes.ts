import type { Draft } from '../storage/sets.ts';
import { routeKeyOf } from '../workshop/drafts.ts';

export const REPLAY_ROUTE = '/lab/replay';

export function setStudyRoute(setId: string): string {
  return `/lab/set/${setId}`;
}

export function characterStudyRoute(setId: string, character: Draft): string {
  return `${setStudyRoute(setId)}/${routeKeyOf(character)}`;
}
