import { XzReadableStream } from 'xz-decompress';

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Opens a file that the build embedded. Nothing is fetched, so it works from file:// and under any content policy. */
export function unpack(base64: string): Promise<ArrayBuffer> {
  const packed = new ReadableStream<Uint8Array>({
    start(stream) {
      stream.enqueue(bytesOf(base64));
      stream.close();
    },
  });
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}
