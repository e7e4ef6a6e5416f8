import { createContext, use } from 'react';
import type { TableSession } from './session.ts';

interface TableContextValue {
  session: TableSession;
  showResult(): void;
}

/** Lets the shared frame reach the table from inside a game's board. */
export const TableContext = createContext<TableContextValue | undefined>(undefined);

export function useTable(): TableContextValue {
  const table = use(TableContext);
  if (!table) throw new Error('A board must be drawn inside a Table.');
  return table;
}
