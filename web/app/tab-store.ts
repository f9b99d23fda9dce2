// The page's saved values, in the storage that lasts as long as its tab.

import type { Store } from "./state/kept.ts";

const key_of = (name: string, id: string) => `winners-curse/1/${name}/${id}`;

// A sandboxed frame, or a browser that blocks cookies, throws at the mere mention of its storage.
export const tab_store: Store = {
  read(name, id) {
    try {
      return JSON.parse(sessionStorage.getItem(key_of(name, id)) ?? "");
    } catch {
      return undefined;
    }
  },
  write(name, id, value) {
    try {
      sessionStorage.setItem(key_of(name, id), JSON.stringify(value) ?? "");
      return true;
    } catch {
      return false;
    }
  },
};
