import type { Level as LogLevel } from 'pino';

/** What a host decides. The flags of `fiftyfour serve` explain each, and give the defaults. */
export interface Settings {
  data: string;
  database?: string;
  publicUrl?: string;
  allowOrigin?: string[];
  trustProxy: number;
  keepDays: number;
  maxTables: number;
  maxConnections: number;
  maxSpectators: number;
  maxRate: number;
  botThreads: number;
  pace: number;
  awaySeconds: number;
  logLevel: LogLevel | 'silent';
}
