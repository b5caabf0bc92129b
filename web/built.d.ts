// What web/build/bundle.ts makes of the files in build/.

// An Emscripten module's factory.
declare module 'built:*.js' {
  export default function instantiate(options: {
    wasmBinary: ArrayBuffer;
    canvas?: HTMLCanvasElement;
  }): Promise<unknown>;
}

declare module 'binary:*' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// A file in LZMA and base64, for unpack().
declare module 'packed:*' {
  const packed: string;
  export default packed;
}
