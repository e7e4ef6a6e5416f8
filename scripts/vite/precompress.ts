import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Higher levels would slow every build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Puts compressed copies beside the scripts and styles, so that the server does not make them for each visitor. */
export function precompress(): Plugin {
  let assets: string;
  return {
    name: 'precompress',
    apply: 'build',
    configResolved({ root, build }) {
      assets = resolve(root, build.outDir, build.assetsDir);
    },
    // After the service worker has listed the site's files, so that it does not fetch the copies too.
    writeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        for (const name of readdirSync(assets).filter((each) => /\.(js|css)$/.test(each))) {
          const file = join(assets, name);
          const content = readFileSync(file);
          writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
          writeFileSync(`${file}.br`, brotliCompressSync(content, BROTLI));
        }
      },
    },
  };
}
