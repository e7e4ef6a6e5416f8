import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { beatMs } from '../table/pace.ts';
import { IconButton } from '../ui/button.tsx';
import styles from './review.module.css';

interface ScrubberProps {
  step: number;
  last: number;
  onChange(step: number): void;
}

/** Back, on, play and a slider. The arrow keys, Home and End work wherever nothing else wants them. */
export function Scrubber({ step, last, onChange }: ScrubberProps): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying && step === last) setPlaying(false);

  function goTo(wanted: number): void {
    setPlaying(false);
    onChange(Math.min(last, Math.max(0, wanted)));
  }

  function togglePlay(): void {
    if (!isPlaying) onChange(step === last ? 0 : step + 1);
    setPlaying(!isPlaying);
  }

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => onChange(step + 1), beatMs());
    return () => clearTimeout(timer);
  }, [isPlaying, step, onChange]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey || document.querySelector('dialog[open]');
    if (wanted === undefined || isTaken) return;
    event.preventDefault();
    goTo(wanted);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div className={styles.scrubber}>
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={step}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <IconButton icon={ChevronLeft} label="Step back" aria-disabled={step === 0} onClick={() => goTo(step - 1)} />
      <IconButton icon={isPlaying ? Pause : Play} label={isPlaying ? 'Pause' : 'Play'} onClick={togglePlay} />
      <IconButton icon={ChevronRight} label="Step on" aria-disabled={step === last} onClick={() => goTo(step + 1)} />
    </div>
  );
}
