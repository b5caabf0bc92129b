export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** In milliseconds, of up to 9 runs. `prepare` is not counted. */
export function medianTime(run: () => unknown, prepare?: () => unknown): number {
  const times = [];
  for (const end = performance.now() + 2000; times.length < 9 && performance.now() < end;) {
    prepare?.();
    const start = performance.now();
    run();
    times.push(performance.now() - start);
  }
  return quantile(times, 0.5);
}
