// The page's saved values, in the storage that lasts as long as its tab.

import type { Place, Store } from "./state/kept.ts";

const FORMAT = "winners-curse/1/";
const SPARE = `${FORMAT}spare/`;

const key_of = ({ name, is_spare }: Place, id: string) =>
  `${is_spare ? SPARE : FORMAT}${name}/${id}`;

/** Storage throws when it is full. In a sandboxed frame, or with cookies blocked, any use throws. */
function attempt<Result>(use: (storage: Storage) => Result): { result: Result } | undefined {
  try {
    return { result: use(sessionStorage) };
  } catch {
    return undefined;
  }
}

function drop_spares(storage: Storage): void {
  for (const key of Object.keys(storage)) if (key.startsWith(SPARE)) storage.removeItem(key);
}

export const tab_store: Store = {
  read: (place, id) =>
    attempt((storage) => JSON.parse(storage.getItem(key_of(place, id)) ?? ""))?.result,
  write(place, id, value) {
    const text = JSON.stringify(value) ?? "";
    const write = () => attempt((storage) => storage.setItem(key_of(place, id), text));
    return Boolean(write() ?? (attempt(drop_spares) && write()));
  },
  // Frames of one course page share the tab's storage, and must not write over each other's work.
  on_change: (listener) => addEventListener("storage", listener),
};
