import unpacker from 'binary:web/web/unpacker.wasm';

// What bindings/unpacker.cpp exports.
interface Unpacker extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  roomFor: (length: number) => number;
  beginUnpacking: (text: number, length: number) => number;
  unpackMore: () => number;
}

/** Opens a file that the build embedded. Nothing is fetched, so it works from file:// and under any content policy. */
export async function unpack(base64: string): Promise<ArrayBuffer> {
  const { instance } = await WebAssembly.instantiate(unpacker);
  const { memory, _initialize, roomFor, beginUnpacking, unpackMore } = instance.exports as Unpacker;
  _initialize();
  const text = roomFor(base64.length);
  new TextEncoder().encodeInto(base64, new Uint8Array(memory.buffer, text, base64.length));
  const start = beginUnpacking(text, base64.length);
  let end = start;
  for (let more = unpackMore(); more > 0; more = unpackMore()) end += more;
  return memory.buffer.slice(start, end);
}
