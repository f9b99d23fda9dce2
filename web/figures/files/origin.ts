// Ties the work in a link to the file and the choices that it was done with.

import { check_bytes } from "../../../wasm/api/boundary.ts";
import type { App } from "../../app/state/app.ts";
import { type Origin, read_origin } from "../../app/state/origin.ts";
import { read_recipe } from "../../app/state/recipe.ts";
import { all_work } from "../../app/state/work/records.ts";

const digests = new WeakMap<Blob, string>();

/** FNV-1a. It tells files apart, and crypto.subtle is missing on a page served without HTTPS. */
export async function digest_of(file: Blob): Promise<string> {
  check_bytes(file.size);
  if (!digests.has(file)) {
    let hash = 0x811c9dc5;
    for (let start = 0; start < file.size; start += 2 ** 22) {
      const bytes = new Uint8Array(await file.slice(start, start + 2 ** 22).arrayBuffer());
      for (let at = 0; at < bytes.length; at++)
        hash = Math.imul(hash ^ (bytes[at] as number), 0x1000193);
    }
    digests.set(file, (hash >>> 0).toString(16).padStart(8, "0"));
  }
  return digests.get(file) as string;
}

/** The files that the reader's searches and tries were trained on, the latest first. */
export function linked_origins(app: App): Origin[] {
  const origins = [read_recipe(app.state.table), ...all_work(app)].map(({ origin }) => origin);
  return origins.reverse().flatMap((text) => (text ? read_origin(text) : []));
}
