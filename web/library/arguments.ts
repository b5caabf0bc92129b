import { boundedJson, longestJson } from '../json.js';

// Callers without types can pass anything. Longer text is refused without first being copied into the core's memory.
export function asText(value: unknown): string {
  return String(value).slice(0, longestJson);
}

// A replacer makes stringify several times slower, and only what fails or holds a null can need one.
export function asJson(scenario: unknown): string {
  try {
    const json = asText(JSON.stringify(scenario));
    if (!json.includes('null')) return json;
  } catch {
    // The slower way names the cause.
  }
  return boundedJson(scenario);
}
