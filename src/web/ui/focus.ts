import { useEffect } from 'react';

const TAB_STOPS = ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

let usesKeys = false;
let usesTouch = false;

/** Whether the last thing pressed was a key. Focus is only ever moved for those who steer by it. */
export function isUsingKeys(): boolean {
  return usesKeys;
}

export function isUsingTouch(): boolean {
  return usesTouch;
}

/** Where an element stands: each of its ancestors, with what comes just before it there. */
type Trail = { parent: HTMLElement; before: Element | null }[];

function trailOf(element: Element): Trail {
  const parent = element.parentElement;
  return parent ? [{ parent, before: element.previousElementSibling }, ...trailOf(parent)] : [];
}

function nearestStop(trail: Trail): HTMLElement | undefined {
  for (const { parent, before } of trail.filter((step) => step.parent.isConnected)) {
    const stops = [...parent.querySelectorAll<HTMLElement>(TAB_STOPS)].filter((stop) => stop.offsetParent);
    const isNext = (stop: HTMLElement): boolean =>
      !before?.isConnected || before.compareDocumentPosition(stop) === Node.DOCUMENT_POSITION_FOLLOWING;
    if (stops.length > 0) return stops.find(isNext) ?? stops.at(-1);
  }
  return undefined;
}

/**
 * When the control under a keyboard's focus is removed or disabled, gives the focus to the nearest one left.
 * A screen that knows a better place says so with `data-keeps-focus`.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let held: { element: Element; trail: Trail } | undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const notePress = (event: KeyboardEvent | PointerEvent): void => {
      usesKeys = event.type === 'keydown';
      usesTouch = 'pointerType' in event && event.pointerType === 'touch';
    };
    const noteFocus = (): void => {
      const element = document.activeElement;
      held = element ? { element, trail: trailOf(element) } : undefined;
    };
    const rescue = (): void => {
      if (!usesKeys || !held || (held.element.isConnected && !held.element.matches(':disabled'))) return;
      const isLost = document.activeElement === document.body || document.activeElement === held.element;
      if (isLost && !document.querySelector('[data-keeps-focus]:not(:has(dialog))')) nearestStop(held.trail)?.focus();
    };
    addEventListener('keydown', notePress, options);
    addEventListener('pointerdown', notePress, options);
    addEventListener('focusin', noteFocus, options);
    const observer = new MutationObserver(rescue);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
}
