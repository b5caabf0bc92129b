import { failure } from './outcome.js';

// Just past the core's limits, which it then reports.
export const longestJson = 4_000_001;
/** A file with a network in it can be longer. */
export const longestFile = 50_000_001;
const deepestJson = 33;

/** A caller's value as JSON for the core. It stops at the limits, however large or deep the value is. */
export function boundedJson(root: unknown): string {
  const depths = new Map<unknown, number>();
  let length = 0;
  function bounded(this: unknown, key: string, value: unknown): unknown {
    length += 1 + (Array.isArray(this) ? 0 : key.length) + (typeof value === 'string' ? value.length : 0);
    if (length > longestJson) throw new RangeError();
    // JSON.stringify would write NaN and Infinity as null, which means "left out".
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (typeof value !== 'object' || value === null) return value;
    const depth = (depths.get(this) ?? 0) + 1;
    depths.set(value, depth);
    return depth < deepestJson ? value : [];
  }
  try {
    return JSON.stringify(root ?? null, bounded).slice(0, longestJson);
  } catch (error) {
    if (length > longestJson) return ' '.repeat(longestJson);
    throw failure('invalid-input', `scenario: ${error instanceof Error ? error.message : String(error)}`);
  }
}
