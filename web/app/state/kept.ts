// Values that outlive a view but do not belong in the link. Each is declared once, at the top of a
// module, and `app.kept` reads and writes it.

import type { Shape } from "./shapes.ts";

/** Where in storage a kind of value goes. */
export interface Place {
  name: string;
  /** It can be worked out again, so it gives way when storage is full. */
  is_spare?: boolean;
}

export interface Kept<Value> {
  initial: Value;
  /** Set where the value outlives a reload too. */
  saved_as?: Place & { shape: Shape<Value> };
}

/** A value that lasts until the page is reloaded. */
export const kept = <Value>(initial: Value): Kept<Value> => ({ initial });

/**
 * A value that the page also saves in its tab's storage, as JSON. The name and the shape are a
 * stored format: a later release must still read them, so a new shape takes a new name.
 */
export const saved = <Value>(
  name: string,
  shape: Shape<Value>,
  initial: NoInfer<Value>,
): Kept<Value> => ({ initial, saved_as: { name, shape } });

/** Like `saved`, for a value that costs only time to lose. */
export const spare: typeof saved = (name, shape, initial) => ({
  initial,
  saved_as: { name, shape, is_spare: true },
});

/** Where saved values go. Only the page has one: the element leaves its host's storage alone. */
export interface Store {
  read(place: Place, id: string): unknown;
  /** False where the storage is blocked or full. */
  write(place: Place, id: string, value: unknown): boolean;
  /** Another page has written to the same storage. */
  on_change(listener: () => void): void;
}

interface Held {
  value: unknown;
  is_at_risk: boolean;
}

/** What has the right shape. A list with a damaged item loses that item alone. */
function sound_part(found: unknown, shape: Shape<unknown>): unknown {
  const part = Array.isArray(found) ? found.filter((item) => shape([item])) : found;
  return [found, part].find(shape);
}

/** One element's kept values. An `id` tells apart the records of one kind. */
export class Keeper {
  store: Store | undefined;
  readonly #held = new Map<Kept<unknown>, Map<string, Held>>();

  get<Value>(kind: Kept<Value>, id: string): Value {
    return this.#find(kind, id).value as Value;
  }

  set<Value>(kind: Kept<Value>, id: string, value: Value): void {
    const is_saved = kind.saved_as && this.store?.write(kind.saved_as, id, value);
    Object.assign(this.#find(kind, id), { value, is_at_risk: !is_saved });
  }

  /** Whether the value has been changed, and a reload would lose that change. */
  is_at_risk(kind: Kept<unknown>, id: string): boolean {
    return this.#find(kind, id).is_at_risk;
  }

  /** Has the saved values read again at their next use, but for those that only this page holds. */
  refresh(): void {
    for (const [kind, records] of this.#held) {
      for (const [id, held] of records) if (kind.saved_as && !held.is_at_risk) records.delete(id);
    }
  }

  #find(kind: Kept<unknown>, id: string): Held {
    const records = this.#held.get(kind) ?? new Map<string, Held>();
    let held = records.get(id);
    if (!held) {
      const { saved_as, initial } = kind;
      const found = saved_as && sound_part(this.store?.read(saved_as, id), saved_as.shape);
      held = { value: found ?? initial, is_at_risk: false };
      this.#held.set(kind, records.set(id, held));
    }
    return held;
  }
}
