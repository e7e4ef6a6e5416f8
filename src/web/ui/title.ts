import { useEffect } from 'react';

/** Names the tab after the screen. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Fifty-Four` : 'Fifty-Four';
  }, [title]);
}
