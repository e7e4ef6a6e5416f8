import { expose } from 'comlink';
import { playBatch } from '../../lab/batch.ts';

const player = { play: playBatch };

export type Player = typeof player;

expose(player);
