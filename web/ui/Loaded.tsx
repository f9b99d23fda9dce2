import type { FunctionComponent } from "preact";
import { message_of } from "../../wasm/text/errors.ts";
import { type App, useApp } from "../app/state/app.ts";
import { Button } from "./controls.tsx";
import { Problem } from "./text.tsx";

/** Gives a component at once, or fetches its file. */
export type Load = () => FunctionComponent | Promise<FunctionComponent>;

type Arrival = { Component?: FunctionComponent; failure?: string };

const arrivals = new WeakMap<App, Map<Load, Arrival>>();

function arrival_of(app: App, load: Load): Arrival {
  const known = arrivals.get(app) ?? new Map<Load, Arrival>();
  arrivals.set(app, known);
  if (!known.has(load)) {
    const loaded = load();
    known.set(load, typeof loaded === "function" ? { Component: loaded } : {});
    if (typeof loaded !== "function") {
      Promise.all([loaded, app.load_styles()])
        .then(([Component]) => known.set(load, { Component }))
        .catch((error) => known.set(load, { failure: message_of(error) }))
        .then(app.redraw);
    }
  }
  return known.get(load) as Arrival;
}

/** What `load` gives; until then, the wait or its failure. `load` must outlive the drawing. */
export function Loaded({ load }: { load: Load }) {
  const app = useApp();
  const { Component, failure } = arrival_of(app, load);
  if (Component) return <Component />;
  if (!failure) return <p class="empty loading">Loading…</p>;
  const retry = () => {
    for (const [other, arrival] of arrivals.get(app) ?? [])
      if (arrival.failure) arrivals.get(app)?.delete(other);
    app.redraw();
  };
  return (
    <div class="empty">
      <Problem>{failure}</Problem>
      <Button on_press={retry}>Try again</Button>
    </div>
  );
}
