import type { Seat } from '../../core/seats.ts';
import type { TableSession } from './session.ts';

export interface LogLine {
  /** Its first event's place in the history. */
  id: number;
  text: string;
  /** Whose deed it tells, if anyone's. */
  seat: Seat | undefined;
  /** How often it happened in a row. */
  times: number;
}

export function logLines({ game, setup, voice, frame }: TableSession, events = frame.events): LogLine[] {
  const lines: LogLine[] = [];
  for (const [id, event] of events.entries()) {
    const text = game.tell(setup, event, voice);
    if (!text) continue;
    const last = lines.at(-1);
    const seat = 'seat' in event && typeof event.seat === 'number' ? event.seat : undefined;
    if (last?.text === text) last.times++;
    else lines.push({ id, text, seat, times: 1 });
  }
  return lines;
}
