import { useLayoutEffect } from 'react';
import { useSettings } from '../storage/settings.ts';

/** Keeps the page in the chosen theme. */
export function useTheme(): void {
  const [{ theme }] = useSettings();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
