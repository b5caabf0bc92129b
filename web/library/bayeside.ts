import instantiate from 'built:web/web/library.js';
import wasm from 'packed:web/web/library.wasm';
import { unpack } from '../unpack.js';
import type { Bayeside, BayesideError, ErrorCode, Evaluation } from './types.js';

export type * from './types.js';

type Outcome<T> = { value: T } | { error: { code: ErrorCode; message: string } };

interface Core {
  parseProbability(text: string): Outcome<number>;
  evaluate(json: string): Outcome<Evaluation>;
  svg(json: string, figure: string): Outcome<string>;
}

// Past every limit that the core states, so longer text is refused without first being copied into its memory.
const longestText = 1_000_001;

function failure(code: ErrorCode, message: string): BayesideError {
  return Object.assign(new Error(message), { code });
}

function valueOf<T>(outcome: Outcome<T>): T {
  if ('error' in outcome) throw failure(outcome.error.code, outcome.error.message);
  return outcome.value;
}

// Callers without types can pass anything.
function asText(value: unknown): string {
  return String(value).slice(0, longestText);
}

// JSON.stringify would write NaN and Infinity as null, which means "left out".
function nonFiniteAsText(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function asJson(scenario: unknown): string {
  try {
    // A replacer makes stringify several times slower, and only text with a null in it can need one.
    const json = asText(JSON.stringify(scenario));
    return json.includes('null') ? asText(JSON.stringify(scenario, nonFiniteAsText)) : json;
  } catch (error) {
    throw failure('invalid-input', `scenario: ${error instanceof Error ? error.message : String(error)}`);
  }
}

export async function load(): Promise<Bayeside> {
  const core = (await instantiate({ wasmBinary: await unpack(wasm) })) as Core;
  return {
    parseProbability: (text) => valueOf(core.parseProbability(asText(text))),
    evaluate: (scenario) => valueOf(core.evaluate(asJson(scenario))),
    svg: (scenario, figure) => valueOf(core.svg(asJson(scenario), asText(figure))),
  };
}
