import { useEffect } from 'react';
import { isUsingTouch } from './focus.ts';

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

interface Tap {
  x: number;
  y: number;
  at: number;
  control: Element;
}

function isSecond({ detail, timeStamp, clientX, clientY }: MouseEvent, first: Tap): boolean {
  if (!isUsingTouch()) return detail > 1;
  return timeStamp - first.at < DOUBLE_TAP_MS && Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PX;
}

/** The second half of a double tap does nothing if the first has put something else under the finger. */
export function useHarmlessDoubleTaps(): void {
  useEffect(() => {
    let last: Tap | undefined;
    function vet(event: MouseEvent): void {
      if (!event.isTrusted) return;
      if (last && isSecond(event, last) && !last.control.contains(document.elementFromPoint(last.x, last.y))) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      const control = (event.target as Element).closest('button, a');
      last = control ? { x: event.clientX, y: event.clientY, at: event.timeStamp, control } : undefined;
    }
    addEventListener('click', vet, { capture: true });
    return () => removeEventListener('click', vet, { capture: true });
  }, []);
}
