import { type Seat, seatsUpTo } from '../../core/seats.ts';
import { openSeats } from './lobby.ts';
import { isRematchAgreed } from './rematch.ts';
import { deadlineOf, isAutomatic, stageOf, type TableState } from './state.ts';

/** Something that the server must do by itself, from a time on. */
export type Duty = { at: number } & ({ kind: 'start' | 'rematch' } | { kind: 'move' | 'timeout' | 'gone'; seat: Seat });

/** The earliest duty. It follows from the log alone, so any process can take it up. */
export function nextDuty(state: TableState, awayMs: number): Duty | undefined {
  if (state.next) return undefined;
  const at = state.changedAt;
  if (stageOf(state) === 'lobby' && state.terms.autoStart && openSeats(state).length === 0)
    return { kind: 'start', at };
  if (isRematchAgreed(state)) return { kind: 'rematch', at };
  const duties: Duty[] = [];
  // An absence matters only to those who are there, and is noted as soon as one comes.
  const isAttended = state.seats.some(({ via }) => via.length > 0);
  for (const seat of seatsUpTo(state.seats.length)) {
    const { awaySince, gone } = state.seats[seat - 1];
    const deadline = deadlineOf(state, seat);
    if (state.toAct.includes(seat) && isAutomatic(state, seat)) duties.push({ kind: 'move', seat, at });
    if (deadline !== null) duties.push({ kind: 'timeout', seat, at: deadline });
    if (isAttended && awaySince !== null && !gone) duties.push({ kind: 'gone', seat, at: awaySince + awayMs });
  }
  return duties.sort((one, other) => one.at - other.at).at(0);
}
