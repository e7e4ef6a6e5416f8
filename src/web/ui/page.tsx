import type { ReactNode } from 'react';
import styles from './page.module.css';
import { useTitle } from './title.ts';

interface PageProps {
  title: string;
  lead?: string;
  /** Stands over the title. */
  above?: ReactNode;
  /** For a layout other than one column. */
  className?: string;
  children: ReactNode;
}

/** A screen of one column. Its title also names the tab. */
export function Page({ title, lead, above, className = '', children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className={`${styles.page} ${className}`}>
      <header>
        {above}
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </header>
      {children}
    </div>
  );
}

/** A titled part of a page. `aside` stands beside the title. */
export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.panel} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
