// Keeps the study on screen in step with the controls.

import type { ComponentChildren } from "preact";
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
import { own_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { Button } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import * as words from "./words.tsx";

const STORED_STUDY = stored as unknown as Study;
const PAUSE_MS = 150;

const OWN_PRICES = kept<Prices | undefined>(undefined);
const LAST_STUDY = kept({ prices: "brent", inputs: [] as unknown[], study: STORED_STUDY });
const BEGUN = kept<unknown[]>([]);

export const own_prices = (app: App) => app.kept(OWN_PRICES);

function useStudy(leads: boolean) {
  const app = useApp();
  const { prices, returns_signal: signal, returns_seed: seed, learner, scoring } = app.state;
  const { models: count, shuffled_folds: shuffle } = app.state;
  // A table brings its own label, which spans no days.
  const horizon = prices === "table" ? 1 : app.state.horizon;
  const settings = { count, seed, horizon, learner, scoring, shuffle };
  const is_stored =
    prices === "brent" &&
    Object.entries(settings).every(
      ([name, value]) => STORED_STUDY.settings[name as keyof StudySettings] === value,
    );
  // A file stands for itself, and the other sources for the way to make them.
  const sources = {
    brent: "brent",
    simulated: signal,
    file: own_prices(app)[0],
    table: own_dataset(app)[0],
  };
  const source = sources[prices];
  const inputs = [source, ...Object.values(settings)];
  const same = (others?: unknown[]) => inputs.every((input, at) => input === others?.[at]);

  const task = app.task<void>("walk forward");
  const [last, keep] = app.kept(LAST_STUDY);
  const [begun, keep_begun] = app.kept(BEGUN);
  const run = () => {
    keep_begun(inputs);
    task.start(async (options) => {
      if (source === undefined || same(last.inputs)) return;
      if (is_stored) return keep({ prices, inputs, study: STORED_STUDY });
      const data =
        typeof source === "object"
          ? source
          : prices === "brent"
            ? await load_brent()
            : simulate_returns({ signal, seed });
      const study = await walk_forward(data, { ...settings, ...options });
      options.signal.throwIfAborted();
      keep({ prices, inputs, study });
    });
  };
  useEffect(() => {
    // Work that was begun goes on while other views show. The pause lets a slider come to rest.
    const timer = same(begun) || !leads ? undefined : setTimeout(run, is_stored ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, inputs);

  const outdated = source !== undefined && !is_stored && !same(last.inputs);
  const cancelled = outdated && same(begun) && !task.running && !task.error;
  // Another source's study may hold the place while this one is worked out, but not for a file.
  const is_foreign = (prices === "file" || prices === "table") && last.prices !== prices;
  const study = is_stored ? STORED_STUDY : is_foreign ? undefined : last.study;
  return { study, task, outdated, cancelled, run };
}

/**
 * A picture of the study and the words under it. Of several such figures in a view, only the one
 * that `leads` runs the study and shows the wait.
 */
export function WithStudy(props: {
  leads: boolean;
  draw(study: Study): ComponentChildren;
  children(study: Study): ComponentChildren;
}) {
  const { study, task, outdated, cancelled, run } = useStudy(props.leads);
  const status = props.leads && (
    <div class="status">
      <TaskStatus task={task} />
      {cancelled && <Button on_press={run}>{words.RESUME}</Button>}
    </div>
  );
  return (
    <>
      <div class="study picture" aria-busy={outdated && task.running}>
        {status}
        {study ? props.draw(study) : !props.leads && <p class="empty">{words.NO_DATA}</p>}
      </div>
      {study && props.children(study)}
    </>
  );
}
