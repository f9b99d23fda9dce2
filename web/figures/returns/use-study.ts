// Keeps the study on screen in step with the controls.

import { useEffect } from "preact/hooks";
import stored from "../../../data/brent-study.json" with { type: "json" };
import {
  load_brent,
  type Prices,
  type Study,
  type StudySettings,
  simulate_returns,
  walk_forward,
} from "../../../wasm/api/boundary.ts";
import { type App, useApp } from "../../app/state/app.ts";
import { LAST_PICKED, own_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { read_origin } from "../../app/state/origin.ts";

const PAUSE_MS = 150;

/** A file's prices, with the file's digest. */
export type OwnPrices = Prices & { digest: string };

/** A study, the name of its holdout's record, and the controls' values that led to it. */
interface Finished {
  study: Study;
  market: string;
  prices: string;
  inputs: unknown[];
}

const STORED: Finished = {
  study: stored as unknown as Study,
  market: "brent",
  prices: "brent",
  inputs: [],
};

const OWN_PRICES = kept<OwnPrices | undefined>(undefined);
const FINISHED = kept(STORED);
const BEGUN = kept<unknown[]>([]);

export const own_prices = (app: App) => app.kept(OWN_PRICES);

/** The data that the controls ask for, or nothing while a file has yet to be read. */
function source_of(app: App) {
  const { prices, returns_signal: signal, returns_seed: seed } = app.state;
  if (prices === "brent") return { market: "brent", load: load_brent };
  if (prices === "simulated") {
    return {
      market: `simulated ${signal} ${seed}`,
      load: () => simulate_returns({ signal, seed }),
    };
  }
  const file = prices === "file" ? own_prices(app)[0] : own_dataset(app)[0];
  if (!file) return undefined;
  const [picked] = app.kept(LAST_PICKED, prices === "file" ? "prices" : "dataset");
  const origin = "origin" in file && read_origin(file.origin);
  const market = origin
    ? `${origin.digest} ${origin.choices.label}`
    : `${(file as OwnPrices).digest} ${(file as OwnPrices).understood.price}`;
  return { market, file, load: () => file, is_set_aside: picked?.result !== file };
}

/** Of several figures in a view, only the one that `leads` runs the study. */
export function useStudy(leads: boolean) {
  const app = useApp();
  const { prices, returns_seed: seed, learner, scoring, grid } = app.state;
  const { models: count, shuffled_folds: shuffle } = app.state;
  // A table brings its own label, which spans no days.
  const horizon = prices === "table" ? 1 : app.state.horizon;
  const settings = { count, seed, horizon, learner, scoring, shuffle };
  const is_stored =
    prices === "brent" &&
    String(grid) === String(STORED.study.grid.logit__C) &&
    Object.entries(settings).every(
      ([name, value]) => STORED.study.settings[name as keyof StudySettings] === value,
    );
  const source = source_of(app);
  const inputs = [source?.market, source?.file, String(grid), ...Object.values(settings)];
  const same = (others: unknown[]) => inputs.every((input, at) => input === others[at]);

  const task = app.task<void>("walk forward");
  const [last, keep] = app.kept(FINISHED);
  const [begun, keep_begun] = app.kept(BEGUN);
  const run = () => {
    keep_begun(inputs);
    task.start(async (options) => {
      if (!source || same(last.inputs)) return;
      if (is_stored) return keep({ ...STORED, inputs });
      const data = await source.load();
      const study = await walk_forward(data, { ...settings, grid, gains: true, ...options });
      options.signal.throwIfAborted();
      keep({ study, market: source.market, prices, inputs });
    });
  };
  useEffect(() => {
    // Work that was begun goes on while other views show. The pause lets a slider come to rest.
    const timer = same(begun) || !leads ? undefined : setTimeout(run, is_stored ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, inputs);

  const is_outdated = source !== undefined && !is_stored && !same(last.inputs);
  const has_ended = is_outdated && same(begun) && !task.running;
  // Another source's study may hold the place while this one is worked out, but not for a file.
  const is_foreign = (prices === "file" || prices === "table") && last.prices !== prices;
  const status: "current" | "busy" | "stale" =
    has_ended || source?.is_set_aside ? "stale" : is_outdated ? "busy" : "current";
  return {
    finished: is_stored ? STORED : is_foreign ? undefined : last,
    status,
    /** Left out while its file is set aside, since its error would seem to be the new file's. */
    task: source?.is_set_aside ? undefined : task,
    /** Set after a cancel. */
    resume: has_ended && !task.error ? run : undefined,
  };
}
