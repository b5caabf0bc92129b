import type { BayesideError, ErrorCode } from './library/types.js';

/** What a call into the core gives when it can fail. */
export type Outcome<T> = { value: T } | { error: { code: ErrorCode; message: string } };

export function failure(code: ErrorCode, message: string): BayesideError {
  return Object.assign(new Error(message), { code });
}

export function valueOf<T>(outcome: Outcome<T>): T {
  if ('error' in outcome) throw failure(outcome.error.code, outcome.error.message);
  return outcome.value;
}
