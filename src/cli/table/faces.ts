import type { Game } from '../../games/game.ts';
import { atomFace } from './atom-face.ts';
import type { Face } from './face.ts';
import { onPointFace } from './on-point-face.ts';

const FACES: Record<string, Face> = { 'on-point': onPointFace, atom: atomFace };

export function faceOf(game: Game): Face {
  return FACES[game.id];
}
