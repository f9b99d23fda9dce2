import type { FunctionComponent } from "preact";
import { message_of } from "../../wasm/text/errors.ts";
import { type App, useApp } from "../app/state/app.ts";
import { Button } from "./controls.tsx";
import { Problem } from "./text.tsx";

/** Gives a component at once, or fetches its file. */
export type Load = () => FunctionComponent | Promise<FunctionComponent>;

interface LoadedProps {
  /** It must outlive the drawing. */
  load: Load;
  /** All else waits for the full core and the later styles too. */
  is_first_screen?: boolean | undefined;
}

type Arrival = { Component?: FunctionComponent; failure?: string };

const arrivals = new WeakMap<App, Map<Load, Arrival>>();

function arrival_of(app: App, { load, is_first_screen }: LoadedProps): Arrival {
  const known = arrivals.get(app) ?? new Map<Load, Arrival>();
  arrivals.set(app, known);
  if (!known.has(load)) {
    const loaded = load();
    known.set(load, typeof loaded === "function" ? { Component: loaded } : {});
    if (typeof loaded !== "function") {
      Promise.all([loaded, is_first_screen || app.load_rest()])
        .then(([Component]) => known.set(load, { Component }))
        .catch((error) => known.set(load, { failure: message_of(error) }))
        .then(app.redraw);
    }
  }
  return known.get(load) as Arrival;
}

/** What `load` gives; until then, the wait or its failure. */
export function Loaded(props: LoadedProps) {
  const app = useApp();
  const { Component, failure } = arrival_of(app, props);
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
