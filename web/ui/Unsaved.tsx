import { useApp } from "../app/state/app.ts";
import type { Kept } from "../app/state/kept.ts";

/** Warns of work that could not be saved: in an element, or where storage is blocked or full. */
export function Unsaved({ of, id = "", what }: { of: Kept<unknown>; id?: string; what: string }) {
  if (!useApp().keeper.is_at_risk(of, id)) return null;
  return <p class="note unsaved">Reloading this page will lose {what}.</p>;
}
