import type { Bayeside } from '../web/library/types.ts';

/** A library of its own, so that its memory is one job's alone. */
export async function freshLibrary(): Promise<{ library: Bayeside; memory: () => number }> {
  const built = new URL('../dist/lib/bayeside.mjs', import.meta.url).href;
  const { load } = (await import(built)) as { load: () => Promise<Bayeside> };
  const { instantiate } = WebAssembly;
  let exports: WebAssembly.Exports = {};
  WebAssembly.instantiate = new Proxy(instantiate, {
    async apply(original, self, values) {
      const source = (await Reflect.apply(
        original,
        self,
        values,
      )) as Partial<WebAssembly.WebAssemblyInstantiatedSource>;
      // Node instantiates a module of its own on first use, and gets a bare instance.
      exports = source.instance?.exports ?? exports;
      return source;
    },
  });
  const library = await load();
  WebAssembly.instantiate = instantiate;
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  return { library, memory: () => memory?.buffer.byteLength ?? NaN };
}
