import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useTheme } from './ui/theme.ts';

const LocalTableScreen = lazy(async () => ({
  default: (await import('./table/local-table-screen.tsx')).LocalTableScreen,
}));

export function App(): ReactNode {
  useTheme();
  return (
    <Router hook={useHashLocation}>
      <Suspense>
        <Route path="/play/:id">{({ id }) => <LocalTableScreen key={id} id={id} />}</Route>
      </Suspense>
    </Router>
  );
}
