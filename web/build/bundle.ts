// Makes dist/ from the WebAssembly modules and fonts in build/.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { offlineFiles } from './offline_files.ts';

// A fifth smaller than gzip. Nothing in WebAssembly is aligned, and the decoder knows only this check.
// A checksum would delay the first frame, and the transport has its own.
const xzOptions = ['--stdout', '--threads=1', '--check=none', '--lzma2=preset=9e,dict=2MiB,lc=4,pb=0'];

// See web/built.d.ts.
const builtFiles: Plugin = {
  name: 'built-files',
  setup(bundler) {
    bundler.onResolve({ filter: /^(built|packed):/ }, ({ path }) => {
      const [namespace = '', file = ''] = path.split(':');
      return { namespace, path: `build/${file}` };
    });
    bundler.onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({ contents: await readFile(path) }));
    bundler.onLoad({ filter: /./, namespace: 'packed' }, ({ path }) => ({
      contents: execFileSync('xz', [...xzOptions, path], { maxBuffer: Infinity }),
      loader: 'base64',
    }));
  },
};

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ['safari16.4', 'chrome111', 'firefox113'],
    plugins: [builtFiles],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}

const texts = await Promise.all(['LICENSE', 'THIRD_PARTY_NOTICES.md'].map((file) => readFile(file, 'utf8')));
const notices = texts.join('\n').replace(/^#+ /gm, '');
const parts: Record<string, string> = {
  style: `<style>${await bundle('web/host/page.css')}</style>`,
  notices: notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  script: `<script>${await bundle('web/host/main.ts', { format: 'iife' })}</script>`,
};
const shell = await readFile('shell.html', 'utf8');

await mkdir('dist/lib', { recursive: true });
const files = {
  'index.html': shell.replace(/<!-- (\w+) -->/g, (comment, name: string) => parts[name] ?? comment),
  ...(await offlineFiles()),
};
const precached = [];
for (const [url, content] of Object.entries(files)) {
  await writeFile(`dist/${url}`, content);
  precached.push({ url, revision: createHash('sha256').update(content).digest('hex').slice(0, 16) });
}
const define = { PRECACHED: JSON.stringify(precached), 'process.env.NODE_ENV': '"production"' };
await writeFile(
  'dist/bayeside-worker.js',
  await bundle('web/offline/worker.ts', { define, footer: { js: `/*!\n${notices}*/` } }),
);
await writeFile(
  'dist/lib/bayeside.mjs',
  await bundle('web/library/bayeside.ts', { format: 'esm', footer: { js: `/*!\n${notices}*/` } }),
);
