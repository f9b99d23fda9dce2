import { useEffect, useRef, useState } from "preact/hooks";
import {
  curve_ks,
  exact_curve,
  type Outcome,
  type Scores,
  scores_on,
  windows_table,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { current_curse } from "../../app/state/play.ts";
import { Controls } from "../../ui/controls.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import { KSlider, SameMonthsSwitch } from "../shared/shared-controls.tsx";
import { CurvePlot } from "./CurvePlot.tsx";
import { contest_on } from "./seeds.ts";
import * as words from "./words.tsx";

const curve_on = (scores: Scores, same_months: boolean) =>
  exact_curve(curve_ks(scores.trials.length), { scores, same_months });

function blind_retrained({ experiments: { refit }, table }: Scores) {
  const test = refit && scores_on(windows_table(refit, table.metric), [0]);
  return test && exact_curve([1], { scores: { validation: test, test } })[0]?.test;
}

/** The deals need the full core, which a first screen does without until this figure is in sight. */
function useDeals() {
  const app = useApp();
  const anchor = useRef<HTMLDivElement>(null);
  const [loaded, set_loaded] = useState<typeof import("./deals.ts")>();
  useEffect(() => {
    // Without them the figure only lacks its band, so a failure needs no message here.
    const load = () =>
      Promise.all([import("./deals.ts"), app.load_rest()]).then(
        ([file]) => set_loaded(file),
        () => {},
      );
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && load());
    observer.observe(anchor.current as Element);
    return () => observer.disconnect();
  }, []);
  const deals = loaded && app.analysed(loaded.deals_of);
  return { anchor, deals, among: loaded && app.analysed(loaded.deals_of, app.k).finding };
}

export function Average() {
  const app = useApp();
  const { same_months } = app.state;
  const { table, source } = app.scores;
  const curve = app.analysed(curve_on, same_months);
  const baseline = {
    label: source.baseline,
    y: app.analysed(contest_on, same_months).baseline.test,
  };
  const result = current_curse(app);
  const retrained = same_months ? undefined : app.analysed(blind_retrained);
  const { anchor, deals, among } = useDeals();
  return (
    <>
      <Controls>
        <KSlider />
        <SameMonthsSwitch />
      </Controls>
      <CurvePlot
        title={words.CURVE_TITLE}
        metric={table.metric}
        curve={curve}
        at={{ k: result.k, ...result.exact }}
        as_change={same_months}
        baseline={baseline}
        deals={deals}
      />
      <div ref={anchor} class="unseen" />
      <Verdict>
        <words.CurveVerdict
          metric={table.metric}
          result={{ ...result, ...result.exact }}
          blind={curve[0] as Outcome}
          baseline={baseline}
        />
      </Verdict>
      <Aside>
        {among && `${words.band_text(app.scores, same_months ? 1 : app.k, among)} `}
        <words.CurveNote scores={app.scores} retrained={retrained} />
      </Aside>
    </>
  );
}
