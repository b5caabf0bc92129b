import { dsvFormat } from 'd3-dsv';
import { longestJson } from '../json.js';

// A comma also stands inside numbers and names, so it takes more cells to show that it divides them.
const separators = [
  ['\t', 2],
  [';', 2],
  [',', 3],
  ['|', 3],
] as const;

/** Text from a spreadsheet or a CSV file, as the lines of cells between tabs that the core reads. */
export function cellsOf(text: string): string {
  // The core refuses this by its length.
  if (text.length >= longestJson) return text.slice(0, longestJson);
  const lines = text
    .slice(0, 50_000)
    .replace(/"[^"]*"/g, '')
    .split(/[\r\n]/);
  const counts = separators.map(
    ([candidate, cells]) => lines.filter((line) => line.split(candidate).length >= cells).length,
  );
  // The first that divides most lines: decimal commas can stand in as many, and a stray tab in one.
  const enough = Math.max(...counts) / 2;
  const [separator] = separators.find((_, index) => (counts[index] ?? 0) > Math.max(enough, index === 0 ? 0 : 1)) ?? [
    '\t',
  ];

  return dsvFormat(separator)
    .parseRows(text)
    .map((row) => row.map((cell) => cell.replace(/[\t\r\n]+/g, ' ')).join('\t'))
    .join('\n');
}

/** Unlike `Blob.text()`, a FileReader follows a byte-order mark, which Excel's "Unicode text" has. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = reject;
    reader.readAsText(file.slice(0, 2 * longestJson + 2));
  });
}
