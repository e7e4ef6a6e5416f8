import type { ReactNode } from 'react';
import type { Power } from '../../games/atom/character.ts';
import { KEYWORDS, POWER_TERMS, type Term } from '../../games/atom/glossary.ts';
import { Tip } from '../ui/tip.tsx';

interface KeywordProps {
  term: Term;
  className?: string;
  /** Shown in place of the term's name. */
  children?: ReactNode;
}

/** A term of the glossary that explains itself on a tap or a hover. */
export function Keyword({ term, className, children = term.name }: KeywordProps): ReactNode {
  const text = (
    <>
      <strong>{term.name}.</strong> {term.text}
    </>
  );
  return (
    <Tip text={text} className={className}>
      {children}
    </Tip>
  );
}

export function PowerName({ power, className }: { power: Power; className?: string }): ReactNode {
  return <Keyword term={POWER_TERMS[power]} className={className} />;
}

/** The terms that ability text uses and a newcomer could not guess. */
const IN_TEXT: readonly Term[] = [
  KEYWORDS.stunResistance,
  KEYWORDS.stunned,
  KEYWORDS.fullDamage,
  KEYWORDS.shield,
  KEYWORDS.poison,
  KEYWORDS.armour,
  KEYWORDS.wounded,
];
const ANY_TERM = new RegExp(`\\b(${IN_TEXT.map(({ name }) => name).join('|')})\\b`, 'i');

/** Text in which each keyword has its tip. */
export function KeywordText({ text }: { text: string }): ReactNode {
  return text.split(ANY_TERM).map((part, at) => {
    const term = IN_TEXT.find(({ name }) => name.toLowerCase() === part.toLowerCase());
    if (!term) return part;
    return (
      <Keyword key={at} term={term}>
        {part}
      </Keyword>
    );
  });
}
