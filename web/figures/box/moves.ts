// Keeps the page's controls in step with the calls that Python makes.

import type { PythonCalls } from "../../../wasm/api/boundary.ts";
import type { App } from "../../app/state/app.ts";
import type { Hideable, State } from "../../app/state/schema.ts";

type Control = Hideable & keyof State;

interface Move {
  /** The control that shows each argument. */
  controls: Record<string, Control>;
  sets?: Partial<State>;
  /** Without a K, it takes all the settings. */
  takes_all?: boolean;
}

const SEEDED = { K: "k", seed: "luck_seed" } as const;
const exhibit = (evidence: State["evidence"], controls = {}): Move => ({
  controls,
  sets: { evidence },
});
const way = (way: State["way"], more: Partial<Move> = {}): Move => ({
  controls: { K: "k" },
  sets: { way },
  ...more,
});

const MOVES: Record<string, Move> = {
  curse: { controls: { K: "k", same_months: "same_months", seed: "seed" } },
  rank_corr: { controls: { same_months: "same_months" } },
  gap_split: { controls: SEEDED, takes_all: true },
  same_months_control: exhibit("same_months", SEEDED),
  luck_alone: exhibit("luck_alone", SEEDED),
  by_month: exhibit("months"),
  setting_correlations: exhibit("settings"),
  top_settings: exhibit("top", { n: "top" }),
  first_settings: exhibit("first", { n: "first" }),
  bootstrap: exhibit("bootstrap", { seed: "luck_seed" }),
  refit: way("refit", { takes_all: true }),
  two_windows: way("two_windows", { takes_all: true }),
  reverse: way("reverse", { takes_all: true }),
  forward_windows: way("forward_windows", { controls: { K: "k", windows: "windows" } }),
  window_agreement: { controls: { windows: "windows" } },
  nested: way("nested"),
  early_stopping: way("early_stopping"),
  tpe: way("tpe"),
};

const is_hidden = (app: App, control: Control) =>
  !app.shows(control) || (control.endsWith("seed") && !app.shows("seed"));

const value_of = (app: App, control: Control) => (control === "k" ? app.k : app.state[control]);

/** A control that cannot follow a call leads it instead: its value is that argument's default. */
export const fixed_defaults = (app: App): Record<string, object> =>
  Object.fromEntries(
    Object.entries(MOVES).map(([name, { controls, takes_all }]) => {
      const fixed = Object.entries(controls)
        .filter(([argument, control]) => is_hidden(app, control) && (argument !== "K" || takes_all))
        .map(([argument, control]) => [argument, value_of(app, control)]);
      return [name, Object.fromEntries(fixed)];
    }),
  );

/**
 * Moves the controls, all at once, to the values that all the calls of a function share. Says whether
 * they could: a call that needs a hidden control to change moves nothing.
 */
export function follow_calls(app: App, calls: PythonCalls): boolean {
  const changes: Partial<State> = {};
  let could = true;
  for (const [name, values] of Object.entries(calls)) {
    const move = MOVES[name];
    if (!move) continue;
    const all = move.takes_all && values.K === undefined ? { k: app.scores.trials.length } : {};
    const wanted: Record<string, unknown> = { ...all, ...move.sets };
    for (const [argument, control] of Object.entries(move.controls)) {
      const value = values[argument];
      if (value !== undefined && value !== null) wanted[control] = value;
    }
    const moved = (Object.keys(wanted) as Control[]).filter(
      (control) => wanted[control] !== value_of(app, control),
    );
    if (moved.some((control) => is_hidden(app, control))) could = false;
    else for (const control of moved) Object.assign(changes, { [control]: wanted[control] });
  }
  if (Object.keys(changes).length > 0) app.set(changes);
  return could;
}
