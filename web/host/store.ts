import type { StoredWork } from './core.js';

// Every piece of work has a key of its own, so no tab can overwrite another's.
const savedPrefix = 'bayeside:saved:';
const recentPrefix = 'bayeside:recent:';
const recentsKept = 10;

/** `json` is a scenario file's text, with its own format version. */
interface Entry {
  name: string;
  time: number;
  json: string;
}

function entryAt(key: string): Entry | undefined {
  try {
    const { name, time, json } = JSON.parse(storage().getItem(key) ?? '') as Partial<Entry>;
    return typeof name === 'string' &&
      typeof time === 'number' &&
      !isNaN(new Date(time).getTime()) &&
      typeof json === 'string'
      ? { name, time, json }
      : undefined;
  } catch {
    return undefined;
  }
}

// A page that embeds this one must not be able to read or change what its user has stored.
export function storage(): Storage {
  if (window !== parent) throw new DOMException('In a frame', 'SecurityError');
  return localStorage;
}

function newKey(prefix: string): string {
  return prefix + crypto.getRandomValues(new BigUint64Array(1)).join('');
}

/** Newest first. Nothing where storage is blocked. */
function entries(prefix: string): (Entry & { key: string })[] {
  try {
    const keys = Object.keys(storage()).filter((key) => key.startsWith(prefix));
    return keys
      .flatMap((key) => {
        const entry = entryAt(key);
        return entry ? [{ ...entry, key }] : [];
      })
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** Work in the browser's storage: what the user saved, and the recent work that is kept unasked. */
export class Store {
  readonly #canRead: (json: string) => boolean;
  #recentKey: string | undefined;

  constructor(canRead: (json: string) => boolean) {
    this.#canRead = canRead;
  }

  list(): StoredWork[] {
    const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
    return [savedPrefix, recentPrefix].flatMap((prefix) =>
      entries(prefix).map(({ key, name, time }) => ({
        key,
        name,
        when: format.format(time),
        isRecent: prefix === recentPrefix,
      })),
    );
  }

  get(key: string): Entry | undefined {
    return entryAt(key);
  }

  latest(): Entry | undefined {
    return entries(recentPrefix)[0];
  }

  /** Throws if storage is full or blocked. */
  save(name: string, json: string, key = newKey(savedPrefix)): void {
    storage().setItem(key, JSON.stringify({ name, time: Date.now(), json } satisfies Entry));
  }

  remove(key: string): void {
    storage().removeItem(key);
  }

  /** Later changes are other work, and leave what was kept so far as it is. */
  beginNewWork(): void {
    this.#recentKey = undefined;
  }

  keepRecent(name: string, json: string): void {
    try {
      const isNew = this.#recentKey === undefined;
      this.save(name, json, (this.#recentKey ??= newKey(recentPrefix)));
      if (isNew) this.#prune(json);
    } catch {
      // The address still holds the work, and saving by name reports the cause.
    }
  }

  // What a later release stored is left untouched.
  #prune(json: string): void {
    const others = entries(recentPrefix).filter((entry) => entry.key !== this.#recentKey && this.#canRead(entry.json));
    const kept = others.filter((entry) => entry.json !== json).slice(0, recentsKept - 1);
    for (const entry of others) if (!kept.includes(entry)) this.remove(entry.key);
  }
}
