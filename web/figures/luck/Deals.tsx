// The real cut among random deals of the same rows, which have no drift.

import {
  curve_ks,
  type Deals,
  deal_gaps,
  deal_leads,
  type Scores,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import type { Point } from "../../plots/axes.tsx";
import { K_AXIS } from "../../plots/curves.ts";
import { Lines, type Series } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import { difference_axis } from "../shared/comparing.ts";
import { row_words } from "../shared/row-words.ts";
import { HalvingControls } from "../shared/shared-controls.tsx";
import * as words from "./words.tsx";

const MEASURES = { lead: deal_leads, gap: deal_gaps };

/** The whole curves, or their points at one K. */
const deals_of = (scores: Scores, measure: words.Measure, seed: number, k?: number): Deals =>
  MEASURES[measure](scores, k ? [k] : curve_ks(scores.trials.length), seed);

function DealsFigure({ measure }: { measure: words.Measure }) {
  const app = useApp();
  const { k, scores } = app;
  const ks = curve_ks(scores.trials.length);
  const deals = app.analysed(deals_of, measure, app.state.luck_seed);
  const at = app.analysed(deals_of, measure, app.state.luck_seed, k);
  const { title, axis, level } = words.DEALS[measure];
  const { real_cut } = row_words(scores.source);
  const along = (values: number[]) => values.map((value, row): Point => [ks[row] as number, value]);
  const means = deals.spreads.map(({ mean }) => mean);
  const series: Series[] = [
    ...deals.dealt.map(
      (deal): Series => ({ label: "", tone: "luck", look: "faint", points: along(deal) }),
    ),
    { label: "random deals", tone: "luck", points: along(means) },
    { label: real_cut, tone: "test", points: along(deals.real) },
  ];
  const text = words.deals_text(measure, k, at, scores);
  return (
    <div class="beside">
      <HalvingControls />
      <Plot
        title={title}
        summary={text}
        data={() => [
          ["K", real_cut, "mean of the deals", "lowest deal", "highest deal"],
          ...deals.spreads.map(({ mean, low, high }, row) => [
            ks[row] as number,
            deals.real[row] as number,
            mean,
            low,
            high,
          ]),
        ]}
      >
        <Lines
          x={K_AXIS}
          y={difference_axis(scores.table.metric, axis)}
          series={series}
          levels={[{ label: level, y: 0 }]}
          marker={{
            x: k,
            dots: [
              { y: at.ends.mean, tone: "luck" },
              { y: at.real[0] as number, tone: "test" },
            ],
          }}
        />
      </Plot>
      <Verdict>{text}</Verdict>
      <Aside>{words.deals_note(measure, scores.source)}</Aside>
    </div>
  );
}

export const SameMonths = () => <DealsFigure measure="lead" />;
export const LuckAlone = () => <DealsFigure measure="gap" />;
