// Cuts the two weights of the font down to the characters that the page draws itself.
// With WIDTHS=1 it also rewrites the core's table of their widths, which a test compares with the font.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';

const weights = { regular: 'Regular', strong: 'SemiBold' };

function range(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

const latin = range(0x20, 0x7e) + range(0xa0, 0x17f) + range(0x218, 0x21b);
const greek = range(0x386, 0x3ce);
const cyrillic = range(0x400, 0x45f) + 'Ґґ';
const signs = '–—‘’“”…‰−∞≈≤≥→';
const characters = latin + greek + cyrillic + signs;

async function subset(name: string, style: string): Promise<Buffer> {
  const whole = await readFile(`${process.env['BAYESIDE_FONTS'] ?? ''}/IBMPlexSans-${style}.woff2`);
  // ImGui uses neither hinting nor layout tables, and the DOM must set text as it does.
  const options = {
    targetFormat: 'sfnt',
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ['GPOS', 'GSUB', 'GDEF'],
  } as const;
  const file = await subsetFont(whole, characters, options);
  await writeFile(`build/fonts/${name}.ttf`, file);
  return file;
}

function widthTable(fonts: Font[]): string {
  const codes = Array.from(new Set(characters), (character) => character.codePointAt(0) ?? 0)
    .filter((code) => fonts.every((font) => font.hasGlyphForCodePoint(code)))
    .sort((a, b) => a - b);
  const entries = codes.map((code) => {
    const widths = fonts.map((font) => font.glyphForCodePoint(code).advanceWidth).join(', ');
    return `{0x${code.toString(16).padStart(4, '0')}, {${widths}}},`;
  });
  const rows = entries.map((entry, index) => entry + (index % 5 === 4 ? '\n' : ' ')).join('');
  return `// Written by \`WIDTHS=1 scripts/build\`, from IBM Plex Sans.\n// clang-format off\n${rows.trimEnd()}\n`;
}

await mkdir('build/fonts', { recursive: true });
const files = await Promise.all(Object.entries(weights).map(([name, style]) => subset(name, style)));
// The page has one in each half of a file, since they pack smaller together.
const half = Math.max(...files.map((file) => file.length));
await writeFile(
  'build/fonts/halves.bin',
  files.map((file) => Buffer.concat([file], half)),
);
const fonts = files.map((file) => create(file) as Font);
if (process.env['WIDTHS']) await writeFile('core/figures/glyph_widths.inc', widthTable(fonts));
