import type { CSSProperties, ReactNode } from 'react';
import styles from './chance-graph.module.css';
import { type Note, percent } from './notes.ts';

interface ChanceGraphProps {
  step: number;
  last: number;
  /** By step, once they have been worked out. */
  chances: readonly number[] | undefined;
  notes: readonly Note[];
  onChange(step: number, kind?: Note['kind']): void;
}

/** The winning chances over the game. It is the slider too, and each mark on it leads to its step. */
export function ChanceGraph({ step, last, chances, notes, onChange }: ChanceGraphProps): ReactNode {
  const across = (at: number): number => (100 * at) / Math.max(1, last);
  const down = (at: number): number => 100 * (1 - (chances?.[at] ?? 0.5));
  const place = (at: number): CSSProperties => ({ '--x': `${across(at)}%`, '--y': `${down(at)}%` }) as CSSProperties;
  const points = chances?.map((_, at) => `${across(at)},${down(at)}`).join(' ');
  return (
    <div className={styles.graph}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path className={styles.half} d="M0 50H100" />
        {points && <polygon className={styles.area} points={`0,100 ${points} 100,100`} />}
        {points && <polyline className={styles.line} points={points} />}
      </svg>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${step} of ${last}${chances ? `, ${percent(chances[step])} to win` : ''}`}
        max={last}
        value={step}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <span className={styles.cursor} style={place(step)} />
      {notes.map((note) => (
        <button
          key={`${note.kind} ${note.step}`}
          type="button"
          className={styles[note.kind]}
          style={place(note.step)}
          aria-label={`${note.title} at step ${note.step}: ${note.text}`}
          aria-current={note.step === step}
          title={`${note.title}: ${note.text}`}
          onClick={() => onChange(note.step, note.kind)}
        >
          <span aria-hidden>{note.kind === 'mistake' && '?'}</span>
        </button>
      ))}
    </div>
  );
}
