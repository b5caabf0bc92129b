import { longestJson } from '../json.js';
import { failure, valueOf, type Outcome } from '../outcome.js';
import { asJson } from './arguments.js';
import { patientsOf, tableOf, type Patients, type TableCore, type TableFacts } from './tables.js';
import type { Inference, Network, NetworkNode, Simulation, Table } from './types.js';

/** What web/bindings/network.cpp exports, and what learning.cpp has for every network. */
export interface NetworkCore extends TableCore {
  checkNetworkFileSize(bytes: number): Outcome<null>;
  HeldNetwork: new () => HeldNetwork;
  bic(network: HeldNetwork, patients: Patients): Outcome<number>;
  simulate(network: HeldNetwork, json: string, into: Patients): Outcome<TableFacts>;
}

export interface HeldNetwork {
  read(text: Uint8Array): Outcome<string>;
  infer(evidence: string): Outcome<Float64Array>;
  write(format: string): Outcome<string>;
  arcs(): Float64Array;
  patients(): (number[] | null)[];
  delete(): void;
}

// Past the core's limit, so that it matches no node.
const longestName = 2001;
const encoder = new TextEncoder();

function evidenceText(evidence: unknown): string {
  if (typeof evidence !== 'object' || evidence === null || Symbol.iterator in evidence)
    throw failure('invalid-input', 'evidence: This must be an object such as { Fever: "yes" }.');
  const line = (name: unknown): string => `${String(name).slice(0, longestName).replaceAll('\n', '\uFFFD')}\n`;
  let text = '';
  for (const [node, state] of Object.entries(evidence))
    if (state !== null && state !== undefined) text += line(node) + line(state);
  return text;
}

function put<T>(object: Record<string, T>, key: string, value: T): void {
  // Assigning to this one key would change the prototype instead.
  if (key === '__proto__') Object.defineProperty(object, key, { value, enumerable: true, writable: true });
  else object[key] = value;
}

function inferenceOf(nodes: readonly NetworkNode[], numbers: Float64Array): Inference {
  const posteriors: Inference['posteriors'] = {};
  let next = 0;
  for (const { name, states } of nodes) {
    const chances: Record<string, number> = {};
    for (const state of states) put(chances, state, numbers[next++] ?? NaN);
    put(posteriors, name, chances);
  }
  return { logEvidence: numbers[next] ?? NaN, posteriors };
}

function nodesIn(names: string): NetworkNode[] {
  return names.split('\n').map((line) => {
    const states = line.split('\t');
    const name = states.shift() ?? '';
    const label = states.shift() ?? '';
    return { name, label: label || name, states };
  });
}

export class OpenNetwork implements Network {
  #handle: HeldNetwork | undefined;
  readonly #core: NetworkCore;
  readonly #nodes: NetworkNode[];

  constructor(core: NetworkCore, handle: HeldNetwork, names: string) {
    this.#core = core;
    this.#handle = handle;
    this.#nodes = nodesIn(names);
  }

  static handleOf(network: unknown): HeldNetwork {
    if (network instanceof OpenNetwork) return network.#open();
    throw failure('invalid-input', 'network: This must be a network from this library.');
  }

  // Copies, so that sorting one cannot mislabel the posteriors.
  get nodes(): NetworkNode[] {
    const patients = this.#handle?.patients();
    return structuredClone(this.#nodes).map((node, place) =>
      patients?.[place] ? { ...node, patients: patients[place] } : node,
    );
  }

  get arcs(): [string, string][] {
    const ends = Array.from(this.#open().arcs(), (place) => this.#nodes[place]?.name ?? '');
    return Array.from({ length: ends.length / 2 }, (_, arc) => ends.slice(2 * arc, 2 * arc + 2) as [string, string]);
  }

  infer = (evidence: unknown = {}): Inference =>
    inferenceOf(this.#nodes, valueOf(this.#open().infer(evidenceText(evidence))));

  write = (format: unknown): string => valueOf(this.#open().write(String(format).slice(0, longestName)));

  bic = (table: Table): number => valueOf(this.#core.bic(this.#open(), patientsOf(table)));

  simulate = (options: Simulation = {}): Table => {
    const [handle, json] = [this.#open(), asJson(options)];
    const patients = new this.#core.Patients();
    return tableOf(patients, this.#core.simulate(handle, json, patients));
  };

  free = (): void => {
    this.#handle?.delete();
    this.#handle = undefined;
  };

  #open(): HeldNetwork {
    if (this.#handle) return this.#handle;
    throw failure('invalid-input', 'network: This network has been freed.');
  }
}

export function readNetwork(core: NetworkCore, text: unknown): Network {
  if (typeof text !== 'string') throw failure('invalid-input', 'text: This must be text.');
  // The core checks again, once long text has been copied into it.
  if (text.length > longestJson) valueOf(core.checkNetworkFileSize(text.length));
  const handle = new core.HeldNetwork();
  const outcome = handle.read(encoder.encode(text));
  if ('error' in outcome) handle.delete();
  return new OpenNetwork(core, handle, valueOf(outcome));
}
