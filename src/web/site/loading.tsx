import type { ReactNode } from 'react';
import styles from './loading.module.css';

/** Stands in for a screen whose script is still on its way. */
export function Loading(): ReactNode {
  return <p className={styles.loading}>Loading…</p>;
}
