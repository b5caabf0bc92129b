// The manifest and the icons that stand beside the page.

import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

export async function offlineFiles(): Promise<Record<string, Uint8Array>> {
  await initWasm(readFile(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  const icon = await readFile('web/offline/icon.svg', 'utf8');
  const files: Record<string, Uint8Array> = {
    'manifest.webmanifest': await readFile('web/offline/manifest.webmanifest'),
  };
  for (const size of [180, 192, 512])
    files[`icon-${String(size)}.png`] = new Resvg(icon, { fitTo: { mode: 'width', value: size } }).render().asPng();
  return files;
}
