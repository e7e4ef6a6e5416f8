import { engine as atom } from './atom/engine.ts';
import type { Engine } from './game.ts';
import { engine as onPoint } from './on-point/engine.ts';

/** By game id, for workers. The registry of games would bring their words and schemas, which no bot needs. */
export const ENGINES: Record<string, Engine> = { 'on-point': onPoint, atom };
