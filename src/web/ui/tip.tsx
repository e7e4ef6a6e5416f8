import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import styles from './tip.module.css';

const MARGIN = 8;

/** Above its anchor if there is room, otherwise below, and always on the screen. */
function place(bubble: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const { clientWidth, clientHeight } = document.documentElement;
  const left = Math.min(anchor.left + (anchor.width - width) / 2, clientWidth - width - MARGIN);
  const above = anchor.top - height - MARGIN;
  const top = above >= MARGIN ? above : Math.min(anchor.bottom + MARGIN, clientHeight - height - MARGIN);
  bubble.style.left = `${Math.max(MARGIN, left)}px`;
  bubble.style.top = `${Math.max(MARGIN, top)}px`;
}

interface TipProps {
  text: ReactNode;
  /** Replaces the dotted underline. */
  className?: string;
  /** Names the tip's button when it holds no words. */
  label?: string;
  children: ReactNode;
}

/** Explains its children on a tap, a hover or keyboard focus. It is a button, so keep it out of other buttons. */
export function Tip({ text, className = styles.term, label, children }: TipProps): ReactNode {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLButtonElement>(null);
  const bubble = useRef<HTMLSpanElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    if (!open || !bubble.current || !anchor.current) return;
    bubble.current.showPopover();
    place(bubble.current, anchor.current.getBoundingClientRect());
  }, [open]);

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const close = (): void => setOpen(false);
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // A dialog around the tip stays open.
      event.preventDefault();
      close();
    };
    addEventListener('pointerdown', (event) => anchor.current?.contains(event.target as Node) || close(), options);
    addEventListener('scroll', close, options);
    addEventListener('keydown', closeOnEscape, options);
    return () => listening.abort();
  }, [open]);

  return (
    <>
      <button
        ref={anchor}
        type="button"
        className={className}
        aria-label={label}
        aria-describedby={open ? id : undefined}
        onClick={() => setOpen(true)}
        onFocus={(event) => event.target.matches(':focus-visible') && setOpen(true)}
        onBlur={() => setOpen(false)}
        onPointerEnter={(event) => event.pointerType === 'mouse' && setOpen(true)}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setOpen(false)}
      >
        {children}
      </button>
      {open && (
        <span ref={bubble} id={id} role="tooltip" popover="manual" className={styles.bubble}>
          {text}
        </span>
      )}
    </>
  );
}
