// Makes dist/ from the WebAssembly modules and fonts in build/.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { offlineFiles } from './offline_files.ts';

// A fifth smaller than gzip. The options say that nothing in WebAssembly is aligned.
async function packed(path: string): Promise<string> {
  const input = await readFile(path);
  const options = ['--format=lzma', '--lzma1=preset=9e,dict=2MiB,lc=4,pb=0'];
  const file = execFileSync('xz', options, { input, maxBuffer: Infinity });
  // xz leaves the header's unpacked size open.
  file.writeBigUInt64LE(BigInt(input.length), 5);
  return file.toString('base64');
}

// See web/built.d.ts.
const builtFiles: Plugin = {
  name: 'built-files',
  setup(bundler) {
    bundler.onResolve({ filter: /^(built|binary|packed):/ }, ({ path }) => {
      const [namespace = '', file = ''] = path.split(':');
      return { namespace, path: `build/${file}` };
    });
    bundler.onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({ contents: await readFile(path) }));
    bundler.onLoad({ filter: /./, namespace: 'binary' }, async ({ path }) => ({
      contents: await readFile(path),
      loader: 'binary',
    }));
    bundler.onLoad({ filter: /./, namespace: 'packed' }, async ({ path }) => ({
      contents: await packed(path),
      loader: 'text',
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
  // As attributes they are read once, and in a script twice.
  packed: `<template id="packed" data-code="${await packed('build/web/web/page.wasm')}" data-fonts="${await packed('build/fonts/halves.bin')}"></template>`,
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
