import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './button.module.css';
import { Icon } from './icon.tsx';

interface Look {
  /** `primary` wears the accent: one to a place. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  className?: string;
}

function classesOf({ variant = 'secondary', size = 'medium', className = '' }: Look): string {
  return `${styles.button} ${styles[variant]} ${styles[size]} ${className}`;
}

type ButtonProps = Look & ComponentProps<'button'>;

export function Button({ variant, size, icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={classesOf({ variant, size, className })} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. `label` names it. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button variant="quiet" className={`${styles.round} ${className}`} aria-label={label} title={label} {...rest} />
  );
}

/** A link to one of the site's routes that looks like a button. */
export function LinkButton({ href, icon, children, ...look }: Look & { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className={classesOf(look)}>
      {icon && <Icon of={icon} />}
      {children}
    </Link>
  );
}
