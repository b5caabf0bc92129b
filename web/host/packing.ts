// A network in a link is raw DEFLATE in base64url. JSON that begins with a brace is taken as it is.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { longestJson } from '../json.js';
import { bytesOf } from '../unpack.js';

const shortestPacked = 300;
// DEFLATE can grow a thousandfold, and the core's largest link is well under this.
const longestPacked = 300_000;

export function packed(json: string): string {
  if (json.length < shortestPacked) return json;
  const base64 = btoa(strFromU8(deflateSync(strToU8(json)), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** What cannot be unpacked is left for the core to complain of. */
export function unpacked(value: string): string {
  if (value.length > longestPacked || !/^[\w-]+$/.test(value)) return value;
  try {
    const bytes = bytesOf(value.replaceAll('-', '+').replaceAll('_', '/'));
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(longestJson) }));
  } catch {
    return value;
  }
}
