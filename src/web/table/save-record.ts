import { download } from '../ui/download.ts';
import type { TableSession } from './session.ts';

export function saveRecord({ game, record }: TableSession): void {
  if (record) download(`${game.id}-${new Date().toISOString().slice(0, 10)}.json`, record());
}
