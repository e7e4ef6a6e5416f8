import type { ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  title: ReactNode;
  actions: ReactNode;
  children?: ReactNode;
}

/** A page that stands in for the table. */
export function Notice({ title, actions, children }: NoticeProps): ReactNode {
  return (
    <main className={styles.notice}>
      <h1>{title}</h1>
      {children}
      <div className={styles.actions}>{actions}</div>
    </main>
  );
}
