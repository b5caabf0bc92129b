// Other people's networks, which stay outside the project.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const corpus = process.env['BAYESIDE_CORPUS'] ?? '';
export const hasCorpus = corpus !== '' && existsSync(corpus);

export function corpusText(path: string): string {
  const bytes = readFileSync(join(corpus, path));
  return String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}
