// A network in a link is raw DEFLATE in base64url. JSON that begins with a brace is taken as it is.

import { longestJson } from '../json.js';
import type * as Compression from './compression.js';

declare const require: (path: string) => unknown;

/** Its tables take 10 ms to make, so the bundle starts it when it is first needed. `import()` would have to be awaited. */
export const compression = (): typeof Compression => require('./compression.js') as typeof Compression;

const shortestPacked = 300;
// DEFLATE can grow a thousandfold, and the core's largest link is well under this.
const longestPacked = 300_000;

export function packed(json: string): string {
  if (json.length < shortestPacked) return json;
  const { deflateSync, strFromU8, strToU8 } = compression();
  const base64 = btoa(strFromU8(deflateSync(strToU8(json)), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** What cannot be unpacked is left for the core to complain of. */
export function unpacked(value: string): string {
  if (value.length > longestPacked || !/^[\w-]+$/.test(value)) return value;
  const { inflateSync, strFromU8, strToU8 } = compression();
  try {
    const bytes = strToU8(atob(value.replaceAll('-', '+').replaceAll('_', '/')), true);
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(longestJson) }));
  } catch {
    return value;
  }
}
