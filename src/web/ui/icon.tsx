import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';

/** An interface icon beside words, sized with the text: `<Icon of={Undo2} />`, with `Undo2` from lucide-react. */
export const Icon = memo(function Icon({
  of: Shape,
  size = '1.15em',
}: {
  of: LucideIcon;
  size?: number | string;
}): ReactNode {
  return <Shape size={size} strokeWidth={2.2} aria-hidden />;
});
