import type { ReactNode, SVGProps } from 'react';

/** By suit number, as in core/cards.ts. The last is the Joker's star. */
const SUITS = [
  {
    name: 'spades',
    path: 'M12 .8C9 5.5 1.5 9.2 1.5 14.3c0 4.7 6 6.4 9.2 2.6-.2 2.6-1.1 4.5-2.9 6.1h8.4c-1.8-1.6-2.7-3.5-2.9-6.1 3.2 3.8 9.2 2.1 9.2-2.6C22.5 9.2 15 5.5 12 .8z',
  },
  {
    name: 'hearts',
    path: 'M12 22.8C9 17.8 1 13.5 1 7.6 1 1.4 9.6-.4 12 6c2.4-6.4 11-4.6 11 1.6 0 5.9-8 10.2-11 15.2z',
  },
  {
    name: 'clubs',
    path: 'M8.4 9.6a5.1 5.1 0 1 1 7.2 0 5.1 5.1 0 1 1-2.3 6.8c.1 2.9 1 4.9 2.9 6.6H7.8c1.9-1.7 2.8-3.7 2.9-6.6a5.1 5.1 0 1 1-2.3-6.8z',
  },
  { name: 'diamonds', path: 'M12 .3q4.2 6.5 9.7 11.7Q16.2 17.2 12 23.7 7.8 17.2 2.3 12 7.8 6.8 12 .3z' },
  { name: 'joker', path: 'm12 1 3.2 7.4 8 .8-6 5.3 1.7 7.9-6.9-4.1-6.9 4.1 1.7-7.9-6-5.3 8-.8z' },
];

/** A suit's colour on a paper card. */
export function suitInk(suit: number): string {
  return `var(--${SUITS[suit].name})`;
}

/** A suit's shape, as large as the text and in its colour. Screen readers skip it. */
export function Suit({
  suit,
  size = '1em',
  ...rest
}: { suit: number; size?: number | string } & SVGProps<SVGSVGElement>): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} fill="currentColor" aria-hidden="true" {...rest}>
      <path d={SUITS[suit].path} />
    </svg>
  );
}
