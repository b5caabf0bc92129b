/** In JSON, infinity is written as a string. */
export type Ratio = number | 'Infinity';

export interface Outcomes {
  tp: number;
  fp: number;
  fn: number;
  tn: number;
}

/** Probabilities are proportions, from 0 to 1. */
export type Performance =
  | { sensitivity: number; specificity: number }
  | { falseNegativeRate: number; falsePositiveRate: number }
  | { lrPositive: Ratio; lrNegative: Ratio }
  | { lr: Ratio }
  | { counts: Outcomes };

/** A test without a result has not been done. One given as `lr` is an observed finding, and needs none. */
export type Test = Performance & { name?: string; result?: 'positive' | 'negative' };

export interface Scenario {
  version?: 1;
  prior: number;
  /** From 100 to 100 million; 10,000 unless given. */
  population?: number;
  condition?: string;
  tests: readonly Test[];
}

/** One test, at the probability that holds before it. What is undefined, or does not follow from the test, is null. */
export interface Step {
  pre: number;
  post: number;
  sensitivity: number | null;
  specificity: number | null;
  lrPositive: number | null;
  lrNegative: number | null;
  pPositive: number | null;
  ppv: number | null;
  npv: number | null;
  expected: Outcomes | null;
  /** Whole people, who always add up to the population. */
  people: Outcomes | null;
}

export interface Evaluation {
  posterior: number;
  tests: Step[];
}

export type FigureName = 'tree' | 'frequencies' | 'nomogram' | 'curve';

export type ErrorCode = 'invalid-input' | 'impossible-evidence' | 'unsupported' | 'too-large';

/** What every call throws. The library stays usable afterwards. */
export interface BayesideError extends Error {
  code: ErrorCode;
}

export interface Bayeside {
  /** Reads text as a percent field does ("0,3", "1 in 1,000", "1:999"), and returns the proportion. */
  parseProbability: (text: string) => number;
  evaluate: (scenario: Scenario) => Evaluation;
  /** An SVG file of a scenario with one test. */
  svg: (scenario: Scenario, figure: FigureName) => string;
}
