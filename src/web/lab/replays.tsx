import { CirclePlay } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import type { Conditions } from '../../lab/balance/conditions.ts';
import { recordOf } from '../../lab/balance/record.ts';
import type { Replay } from '../../lab/balance/reports.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useTell } from '../workshop/notices.tsx';
import type { Showing } from './replay-screen.tsx';
import { REPLAY_ROUTE } from './routes.ts';
import { whyFailed } from './use-job.ts';
import { withWorkers } from './worker-pool.ts';

/** Where a report's duels were played, and the Character from whose seat to watch them. */
export interface Source {
  conditions: Conditions;
  id?: string;
}

interface Wanted extends Source {
  replay: Replay;
}

const Want = createContext<(wanted: Wanted) => void>(() => undefined);

function watchButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-watch]')];
}

/** Plays a wanted duel again and opens it. Back finds the report as it was left. */
export function Replays({ children }: { children: ReactNode }): ReactNode {
  const [wanted, setWanted] = useState<Wanted>();
  const [location, navigate] = useLocation();
  const [wantedAt, setWantedAt] = useState(location);
  if (wantedAt !== location) {
    setWantedAt(location);
    setWanted(undefined);
  }
  const tell = useEffectEvent(useTell());

  useEffect(() => {
    const place = history.state?.place;
    if (!place) return;
    scrollTo(0, place.top);
    watchButtons()[place.button]?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (!wanted) return undefined;
    const { conditions, replay, id } = wanted;
    const leaving = new AbortController();
    withWorkers(leaving.signal, ({ duels }) => recordOf(duels, conditions, replay)).then(
      (record) => {
        const button = watchButtons().indexOf(document.activeElement as HTMLElement);
        history.replaceState({ place: { top: scrollY, button } }, '');
        const viewer = id && !replay.teams[0].includes(id) ? 2 : 1;
        const state: Showing = { record: JSON.parse(record), level: conditions.level, viewer };
        navigate(REPLAY_ROUTE, { state });
      },
      (error) => leaving.signal.aborted || tell({ text: whyFailed(error) }),
    );
    return () => leaving.abort();
  }, [wanted, navigate]);

  return <Want value={setWanted}>{children}</Want>;
}

interface WatchProps extends Source {
  replay: Replay | null;
  /** Such as `Watch a win`. */
  label: string;
  showsLabel?: boolean;
}

/** Leads to the duel behind a figure, if there is one. */
export function Watch({ label, showsLabel, replay, ...source }: WatchProps): ReactNode {
  const want = use(Want);
  if (!replay) return null;
  const shared = { 'data-watch': true, icon: CirclePlay, onClick: () => want({ ...source, replay }) };
  return showsLabel ? (
    <Button size="small" {...shared}>
      {label}
    </Button>
  ) : (
    <IconButton size="small" label={label} {...shared} />
  );
}
