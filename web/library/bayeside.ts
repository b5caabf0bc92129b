import instantiate from 'built:web/web/library.js';
import wasm from 'packed:web/web/library.wasm';
import { valueOf, type Outcome } from '../outcome.js';
import { unpack } from '../unpack.js';
import { asJson, asText } from './arguments.js';
import { learning, type LearningCore } from './learning.js';
import { readNetwork } from './networks.js';
import { patientsOf, readTable } from './tables.js';
import type { Accuracy, Bayeside, Evaluation, Example, Ranking, Strategy } from './types.js';

export type * from './types.js';

interface Core extends LearningCore {
  accuracy(json: string): Outcome<Accuracy>;
  parseProbability(text: string): Outcome<number>;
  evaluate(json: string): Outcome<Evaluation>;
  strategy(json: string): Outcome<Strategy>;
  differential(json: string): Outcome<{ names: string[]; posteriors: number[]; next: Ranking['next'] }>;
  examples(): string;
  question(request: string): Outcome<string>;
  svg(json: string, figure: string): Outcome<string>;
}

export async function load(): Promise<Bayeside> {
  const core = (await instantiate({ wasmBinary: await unpack(wasm) })) as Core;
  return {
    parseProbability: (text) => valueOf(core.parseProbability(asText(text))),
    evaluate: (scenario) => valueOf(core.evaluate(asJson(scenario))),
    strategy: (scenario) => valueOf(core.strategy(asJson(scenario))),
    differential(input) {
      const { names, posteriors, next } = valueOf(core.differential(asJson(input)));
      // Assigning would lose a disease called "__proto__".
      return { posteriors: Object.fromEntries(names.map((name, index) => [name, posteriors[index] ?? NaN])), next };
    },
    accuracy: (request) => valueOf(core.accuracy(asJson(request))),
    readTable: (text) => readTable(core, text),
    roc: (table, request) => valueOf(patientsOf(table).roc(asJson(request).normalize())),
    readNetwork: (text) => readNetwork(core, text),
    ...learning(core),
    examples: () => JSON.parse(core.examples()) as Example[],
    question: (seed, options) => JSON.parse(valueOf(core.question(asJson({ ...options, seed })))) as never,
    svg: (scenario, figure) => valueOf(core.svg(asJson(scenario), asText(figure))),
  };
}
