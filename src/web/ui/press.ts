import { useEffect } from 'react';
import { isUsingTouch } from './focus.ts';

/** Not those of a dialog: some browsers let a page share, copy or save only in the very moment of a tap. */
const HEAVY_BUTTON = 'button[data-heavy], [data-heavy] button:not(dialog *)';

export function afterPaint(act: () => void): void {
  requestAnimationFrame(() => setTimeout(act));
}

/**
 * `data-heavy` marks a button, or a screen of them, that redraws a whole table. Under a finger it is painted as pressed
 * before its click is passed on, so that a slow phone answers at once.
 */
export function usePaintedPresses(): void {
  useEffect(() => {
    let pressed: HTMLElement | null = null;
    function passOn(): void {
      const button = pressed;
      pressed = null;
      button?.click();
      button?.removeAttribute('data-pressed');
    }
    function hold(event: MouseEvent): void {
      if (!event.isTrusted || !isUsingTouch()) return;
      passOn();
      pressed = (event.target as Element).closest(HEAVY_BUTTON);
      if (!pressed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      pressed.setAttribute('data-pressed', '');
      afterPaint(passOn);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('click', hold, options);
    // Nothing may overtake a tap, and a page that is put away paints no more.
    for (const type of ['pointerdown', 'keydown', 'visibilitychange']) addEventListener(type, passOn, options);
    return () => listening.abort();
  }, []);
}
