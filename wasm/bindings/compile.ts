import { InputError } from "../text/errors.ts";

/** Compiles one build of the core with its glue. Its functions throw what the C++ refuses. */
export async function functions_of<Build>(
  create_module: (options: object) => Promise<Build & object>,
  bytes: BufferSource,
): Promise<Build> {
  const compiled = await WebAssembly.compile(bytes);
  let reported: string | undefined;
  const module = await new Promise<object>((resolve, reject) => {
    create_module({
      instantiateWasm(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(compiled, imports).then(use).catch(reject);
      },
      report_error(message: string) {
        reported = message;
      },
    }).then(resolve, reject);
  });
  const throwing =
    (call: (...values: unknown[]) => unknown) =>
    (...values: unknown[]) => {
      reported = undefined;
      const result = call(...values);
      if (reported !== undefined) throw new InputError(reported);
      return result;
    };
  const calls = Object.entries(module).map(([name, call]) => [name, throwing(call)]);
  return Object.fromEntries(calls);
}
