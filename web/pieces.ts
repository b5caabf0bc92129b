const pieceLength = 1 << 17;

/** Long text as UTF-8, some lines at a time, each piece with the share of the text that it completes. */
export function* piecesOf(text: string): Generator<[bytes: Uint8Array, share: number]> {
  const encoder = new TextEncoder();
  const lineEnd = /[\r\n]/g;
  for (let start = 0, end: number; start < text.length; start = end) {
    lineEnd.lastIndex = start + pieceLength;
    end = lineEnd.exec(text)?.index ?? text.length;
    const piece = text.slice(start, end);
    const bytes = encoder.encode(piece);
    // macOS writes an accent apart from its letter, which would make "é" two values. ASCII has none.
    yield [bytes.length === piece.length ? bytes : encoder.encode(piece.normalize()), end / text.length];
  }
}
