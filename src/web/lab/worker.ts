import { expose } from 'comlink';
import { playDuels } from '../../lab/balance/duels.ts';
import { playBatch } from '../../lab/batch.ts';

const player = { playBatch, playDuels };

export type Player = typeof player;

expose(player);
