import full_bytes from "packed:build/wasm/core.wasm";
import stored_experiments from "packed:data/elec2-experiments.json";
import stored_search from "packed:data/elec2-search.json";
import { core } from "../bindings/core.ts";
import { instantiate } from "../bindings/full-core.ts";
import { once } from "./once.ts";
import { lesson_scores, with_typed_totals } from "./outline.ts";
import { set_stored } from "./scores.ts";
import { unpack } from "./unpack.ts";

// Every command waits for this, and Node's web streams take 60 ms longer to load than its zlib.
const zlib = globalThis.process?.getBuiltinModule?.("node:zlib");
const bytes_of = async (packed: string) =>
  zlib?.gunzipSync(globalThis.Buffer.from(packed, "base64")) ?? unpack(packed).arrayBuffer();

/** Compiles the full core, and reads the stored search day by day, with its experiments. */
export const start_full = once(async () => {
  const [search_bytes, experiments_bytes] = await Promise.all([
    bytes_of(stored_search),
    bytes_of(stored_experiments),
    bytes_of(full_bytes).then(instantiate),
  ]);
  const { settings, table, parts } = core.read_stored_search(search_bytes);
  const experiments = JSON.parse(new TextDecoder().decode(experiments_bytes), with_typed_totals);
  set_stored({ ...lesson_scores(settings, table, parts), experiments });
});
