import { type RefObject, useEffect, useRef } from 'react';
import type { Selection } from './use-selection.ts';

/** Carries a keyboard's focus from a picked card to its first target, and back to the hand after the move. */
export function useKeyboardFlow(root: RefObject<HTMLElement | null>, selection: Selection, mayMove: boolean): void {
  const usesKeys = useRef(false);
  const { source, clear } = selection;

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = ({ key }: KeyboardEvent): void => {
      usesKeys.current = true;
      if (key === 'Escape' && !document.querySelector('dialog[open]')) clear();
    };
    const onPointer = (): void => {
      usesKeys.current = false;
    };
    addEventListener('keydown', onKey, { signal, capture: true });
    addEventListener('pointerdown', onPointer, { signal, capture: true });
    return () => listening.abort();
  }, [clear]);

  const focus = (selector: string): void => root.current?.querySelector<HTMLElement>(selector)?.focus();
  const earlierSource = useRef(source);
  const advised = selection.advice?.line;
  const earlierAdvised = useRef(advised);
  useEffect(() => {
    const hasChanged = earlierSource.current !== source;
    earlierSource.current = source;
    const isNewAdvice = advised !== undefined && earlierAdvised.current !== advised;
    earlierAdvised.current = advised;
    if (!usesKeys.current) return;
    const isLost = document.activeElement === document.body;
    if (isNewAdvice) focus('[data-advised]');
    else if (source && hasChanged) focus('[data-target][data-legal="true"]');
    else if (hasChanged || (isLost && mayMove)) focus('[data-source][tabindex="0"]');
  });
}
