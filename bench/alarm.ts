// The corpus's alarm patients, with the arcs of the network that made them.

import type { Bayeside, Network, Table } from '../web/library/types.ts';

/** A network of the table's columns, with even chances. `arcsCsv` has a header, and then a row for each arc. */
export function withArcs(library: Bayeside, table: Table, arcsCsv: string): Network {
  const arcs = arcsCsv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(',') as [string, string]);
  const blocks = table.columns.map((name) => {
    const states = [...new Set(table.column(name))].filter((state) => state !== '');
    const family = [name, ...arcs.filter(([, to]) => to === name).map(([from]) => from)];
    return `variable ${name} { type discrete [${String(states.length)}] { ${states.join(', ')} }; }
probability (${family.join(', ')}) { default ${states.map(() => 1 / states.length).join(', ')}; }`;
  });
  return library.readNetwork(blocks.join('\n'));
}

/** The same CSV, without quotes, with its columns in a seeded order. */
export function withShuffledColumns(csv: string, seed: number): string {
  const rows = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  let state = seed * 7919;
  const keys = (rows[0] ?? []).map((_, place) => ({ place, key: (state = (state * 48_271) % 2_147_483_647) }));
  const order = keys.sort((a, b) => a.key - b.key).map(({ place }) => place);
  return rows.map((row) => order.map((place) => row[place]).join(',')).join('\n');
}
