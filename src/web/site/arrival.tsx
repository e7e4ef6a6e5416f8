import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** Starts each new screen at its top, for eyes and keyboards alike, as loading a page would. */
export function Arrival({ location }: { location: string }): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  const earlier = useRef(location);
  useLayoutEffect(() => {
    if (earlier.current === location) return;
    earlier.current = location;
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }, [location]);
  return <div ref={top} tabIndex={-1} className="visually-hidden" />;
}
