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
  | { counts: Outcomes }
  | { levels: readonly Level[] };

/** One of a test's result bands: counts or shares of the people who get it, or else its likelihood ratio. */
export type Level = { name?: string } & ({ sick: number; well: number } | { lr: Ratio });

/** A test without a result has not been done. One given as `lr` is an observed finding, and needs none. */
export type Test = Performance & {
  name?: string;
  /** "positive" or "negative"; or a level's name, or its place from 0. */
  result?: string | number;
  /** Under typed thresholds 1 unless given; with stakes, `testHarm`. */
  cost?: number;
  /** Its cut-off was chosen on the patients who gave its figures. The page and SVG files say so. */
  optimistic?: boolean;
  /** The table, column or rule in Data that gave its figures. The page counts each source once. */
  source?: string;
};

export interface Thresholds {
  test: number;
  treat: number;
}

export interface Stakes {
  benefit: number;
  harm: number;
  testHarm?: number;
}

export interface Interval {
  low: number;
  high: number;
}

export type Prior =
  { prior: number; priorRange?: Interval } | { prior?: number; priorCounts: { sick: number; total: number } };

export type Scenario = Prior & {
  version?: 1;
  /** From 100 to 100 million; 10,000 unless given. */
  population?: number;
  condition?: string;
  tests: readonly Test[];
  thresholds?: Thresholds | Stakes;
  /** Two tests, by their places from 0, with their covariances among the sick and the well. */
  dependence?: readonly { tests: readonly [number, number]; sick: number; well: number }[];
  /** Findings that count as one. The first stands for them all. */
  groups?: readonly { tests: readonly number[] }[];
};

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

export type Decision = 'rule-out' | 'test' | 'treat';

export interface Evaluation {
  posterior: number;
  tests: Step[];
  thresholds: Thresholds | null;
  decision: Decision | null;
  /** 95%, where counts or a range say how well the inputs are known. */
  interval: Interval | null;
}

/** For each patient who has the results so far. */
export interface PlanOutcome {
  expectedCost: number;
  expectedTests: number;
  pMissed: number;
  pNeedless: number;
  pUnresolved: number;
}

export interface StrategyNode {
  probability: number;
  /** Of the patients at the root. */
  share: number;
  /** Null where testing stops. A decision of "test" there means that the case is left undecided. */
  test: string | null;
  decision: Decision;
  results: (StrategyNode & { result: string })[];
}

export interface Strategy extends PlanOutcome {
  first: string | null;
  tree: StrategyNode;
  /** The tests in the order given. */
  ownOrder: PlanOutcome;
}

/** Each list has an entry for each disease. A null is a blank. */
export interface Finding {
  name?: string;
  result?: 'present' | 'absent';
  /** For rivals: P(present | disease), and the same for something else. */
  given?: readonly (number | null)[];
  other?: number;
  /** For diseases that can coexist. */
  lrPositive?: readonly (Ratio | null)[];
  lrNegative?: readonly (Ratio | null)[];
}

export interface Differential {
  diseases: readonly { name?: string; prior: number; threshold?: number }[];
  findings?: readonly Finding[];
  coexist?: boolean;
}

export interface Ranking {
  /** With "Something else", if rivals' priors leave anything. */
  posteriors: Record<string, number>;
  /** The findings without a result, by expected information in bits: null while one has a blank. */
  next: { name: string; information: number | null }[];
}

export interface Estimate {
  value: number;
  /** Null where the method can give no interval. */
  low: number | null;
  high: number | null;
  method: 'exact' | 'wilson' | 'log' | 'score' | 'logit' | 'newcombe' | 'delong';
}

export interface AccuracyRequest {
  counts: Outcomes;
  /** For shares: Clopper and Pearson's exact interval unless given. */
  interval?: 'exact' | 'wilson';
  /** For likelihood ratios: Simel's log interval unless given, and Koopman's score interval when a cell is zero. */
  ratioInterval?: 'auto' | 'log' | 'score';
  /** 0.95 unless given. */
  confidence?: number;
  /** Gives the predictive values at this prevalence, in place of the study's own. */
  prior?: number;
}

type Measure =
  | 'sensitivity'
  | 'specificity'
  | 'ppv'
  | 'npv'
  | 'prevalence'
  | 'lrPositive'
  | 'lrNegative'
  | 'oddsRatio'
  | 'accuracy'
  | 'youden';

/** A measure that is undefined is null. `fisherP` is two-sided. */
export type Accuracy = Record<Measure, Estimate | null> & { fisherP: number };

export interface Table {
  columns: string[];
  rowCount: number;
  /** The text has replacement characters, so it was decoded in the wrong encoding. */
  undecoded: boolean;
  /** A column's cells, as text. */
  column: (name: string) => string[];
  /** Gives its memory back. */
  free: () => void;
}

type Values = string | number | boolean | readonly (string | number | boolean)[];

export interface RocRequest {
  /** The column that says who has the disease, and its value or values that mean so. */
  truth: string;
  positive: Values;
  /** Those that mean no disease. It is needed when the column has more than one other value. */
  negative?: Values;
  score: string;
  /** Which scores mean disease. A score that equals the cut-off is positive. */
  direction: 'higher' | 'lower';
  confidence?: number;
}

export interface RocPoint<Value = number> {
  cutoff: Value;
  sensitivity: Value;
  specificity: Value;
}

export interface Roc {
  sick: number;
  well: number;
  /** Rows with a missing value, or with a truth that is neither positive nor negative. */
  skipped: number;
  auc: Estimate;
  /** Youden's optimum. Its accuracy is optimistic, since it was chosen on these patients. */
  best: RocPoint;
  /** From nobody positive to everybody. Cut-offs lie midway between scores, and are infinite at the ends. */
  curve: RocPoint<Float64Array>;
}

export interface NetworkNode {
  name: string;
  /** What people read. It is the name where the file has no other. */
  label: string;
  states: string[];
  /** If its table was learnt: the patients behind each row, with the last parent changing fastest. */
  patients?: number[];
}

export interface Inference {
  /** The natural logarithm of the probability of the evidence. */
  logEvidence: number;
  /** For every node, by its name and then by state. */
  posteriors: Record<string, Record<string, number>>;
}

export interface Network {
  readonly nodes: NetworkNode[];
  readonly arcs: [from: string, to: string][];
  /** A node that is left out, or is `null`, is not observed. */
  infer: (evidence?: Record<string, string | number | boolean | null | undefined>) => Inference;
  write: (format: 'bif' | 'xmlbif' | 'xdsl' | 'net') => string;
  /** Log-likelihood − (k/2) ln n for its arcs, with the tables that fit these patients best. */
  bic: (table: Table) => number;
  simulate: (options?: Simulation) => Table;
  /** Releases its memory. */
  free: () => void;
}

export interface Simulation {
  /** 1,000 by default. */
  patients?: number;
  /** The chance of each cell to be left empty. */
  missing?: number;
  seed?: number;
}

export interface LearntNetwork extends Network {
  /** A sentence for each column that was left out, or was not read as it stands. */
  notes: string[];
}

/** Naive Bayes, tree-augmented naive Bayes, or a search scored by BIC. */
export type Structure = 'naive' | 'tan' | 'search';

export interface Recipe {
  /** By default every column that suits. */
  findings?: readonly string[];
  /** For a column of numbers, where each new band begins. */
  bands?: Record<string, readonly number[]>;
  /** For the search. */
  required?: readonly (readonly [from: string, to: string])[];
  forbidden?: readonly (readonly [from: string, to: string])[];
  /** The patients imagined in each row of a table, 1 by default. 0 gives maximum likelihood. */
  smoothing?: number;
  seed?: number;
  /** How often the search sets out, 20 by default. */
  starts?: number;
}

export interface ValidationRequest extends Recipe, Pick<RocRequest, 'truth' | 'positive' | 'negative'> {
  /** By default the three structures, or `own` alone if a network is given. */
  candidates?: readonly (Structure | 'own')[];
  network?: Network;
  /** By default cross-validation, or the second file if one is given. */
  method?: 'cross-validation' | 'hold-out' | 'second-file';
  folds?: number;
  heldOut?: number;
  second?: Table;
  /** The cut-off. By default it follows from the prevalence. */
  lowRisk?: number;
}

export interface Merit {
  auc: Estimate;
  brier: number;
  /** Groups of patients with like risks, from the lowest up. */
  calibration: { risk: number; sick: number; patients: number }[];
}

/** Its own figures are those of the whole method, with the choice among the candidates. */
export interface Validation extends Merit {
  /** The chosen candidate, learnt from all of the derivation patients. */
  network: LearntNetwork;
  structure: Structure | 'own';
  /** The share of patients under the cut-off, the share of those who are free of disease, and the rule as a test. */
  lowRisk: { cutoff: number; share: Estimate; free: Estimate | null; counts: Outcomes };
  /** `apparent` is on the patients that it was learnt from. */
  candidates: (Merit & { structure: Structure | 'own'; apparent: Merit })[];
  /** The places of the validation patients in their table, and their risks. */
  patients: Float64Array;
  risks: Float64Array;
}

export interface Example {
  id: string;
  idea: string;
  title: string;
  vignette: string;
  /** The one thing to notice. */
  notice: string;
  source: string;
  /** Its figures were made up for teaching. */
  illustrative: boolean;
  scenario?: Scenario;
  differential?: Differential;
  /** Text for `readNetwork`, and the findings that the example begins with. */
  network?: string;
  evidence?: Record<string, string>;
}

/** What each kind of question has for an answer. */
export interface Answers {
  positive: number;
  negative: number;
  table: Outcomes;
  lr: number;
  'two-tests': number;
  decide: Decision;
}

export interface Question<Answer = number> {
  text: string;
  scenario: Scenario;
  answer: Answer;
  hints: string[];
  /** For a probability: how far off still counts as right, and the values that known slips lead to. */
  tolerance?: number;
  slips: Record<string, number>;
}

export type FigureName = 'tree' | 'frequencies' | 'nomogram' | 'curve' | 'track' | 'value' | 'strategy' | 'pairs';

export type ErrorCode = 'invalid-input' | 'impossible-evidence' | 'unsupported' | 'too-large';

/** What every call throws. The library stays usable afterwards. */
export interface BayesideError extends Error {
  code: ErrorCode;
}

export interface Bayeside {
  /** Reads text as a percent field does ("0,3", "1 in 1,000", "1:999"), and returns the proportion. */
  parseProbability: (text: string) => number;
  evaluate: (scenario: Scenario) => Evaluation;
  /** The best order for the tests that are not done yet. The scenario needs thresholds. */
  strategy: (scenario: Scenario) => Strategy;
  differential: (differential: Differential) => Ranking;
  accuracy: (request: AccuracyRequest) => Accuracy;
  /** CSV or TSV, with a row for each patient. */
  readTable: (text: string) => Table;
  roc: (table: Table, request: RocRequest) => Roc;
  /** BIF, XMLBIF, XDSL or NET. */
  readNetwork: (text: string) => Network;
  /** Arcs and tables. Naive Bayes and its tree need a `diagnosis`. */
  learnNetwork: (table: Table, options?: Recipe & { structure?: Structure; diagnosis?: string }) => LearntNetwork;
  /** New tables for a network's arcs. `logLikelihood` is that of the observed values. */
  fitNetwork: (
    network: Network,
    table: Table,
    options?: Pick<Recipe, 'smoothing'>,
  ) => Network & { logLikelihood: number };
  validateNetwork: (table: Table, request: ValidationRequest) => Validation;
  examples: () => Example[];
  /** `seed` is a whole number from 0 to 4,294,967,295. It gives the same question everywhere, and in every release. */
  question: <Kind extends keyof Answers = 'positive'>(
    seed: number,
    options?: { kind?: Kind; wording?: 'probabilities' | 'frequencies' },
  ) => Question<Answers[Kind]>;
  /** An SVG file. */
  svg: (scenario: Scenario, figure: FigureName) => string;
}
