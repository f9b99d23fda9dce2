import { extent } from "d3-array";
import {
  curse,
  exact_curve,
  type Outcome,
  pairs_of,
  play_draws,
  type Scores,
} from "../../../wasm/api/boundary.ts";
import { ordinal } from "../../../wasm/text/format.ts";
import { metric_heading, score_in } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import { current_curse, seeds_tried } from "../../app/state/play.ts";
import { binned, Histogram, type Pile, pile_rows } from "../../plots/Histogram.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { Aside, Note, Verdict } from "../../ui/text.tsx";
import { DrawControls } from "../shared/shared-controls.tsx";
import { first_draws } from "./seeds.ts";
import * as words from "./words.tsx";

function heaps(scores: Scores, k: number, same_months: boolean, seed: number) {
  const pairs = pairs_of(scores, same_months);
  const { winners, blind } = play_draws(pairs, k, seed);
  const [low = 0, high = 0] = extent(pairs.test);
  return {
    winners: binned(winners.test, low, high),
    different: new Set(winners.test).size,
    picks: binned(blind.test, low, high),
    blind: exact_curve([1], { scores: pairs })[0] as Outcome,
  };
}

const averages = (scores: Scores, k: number, same_months: boolean, seeds: number[]) =>
  seeds.map((seed) => curse(k, { scores, same_months, seed }).test);

function SeedsTried({ seeds }: { seeds: number[] }) {
  const app = useApp();
  const inputs = [app.k, app.state.same_months, seeds] as const;
  const { metric } = app.scores.table;
  const [seed, one, all] = words.SEED_ROWS;
  return (
    <DataTable
      label={words.SEEDS_TRIED}
      rows={[
        [seed, ...seeds],
        [
          one,
          ...app.analysed(first_draws, ...inputs).map((draw) => ordinal(draw.winner.test_rank)),
        ],
        [all, ...app.analysed(averages, ...inputs).map((test) => score_in(metric, test))],
      ]}
    />
  );
}

export function Winners() {
  const app = useApp();
  const { same_months, seed } = app.state;
  const { metric } = app.scores.table;
  const seeds = seeds_tried(app.state);
  const result = current_curse(app);
  const { winners, picks, blind, different } = app.analysed(heaps, app.k, same_months, seed);
  const mark = (x: number) => ({ x, label: `average ${score_in(metric, x)}` });
  const piles: Pile[] = [
    { label: "winners", tone: "test", ...winners, mark: mark(result.test) },
    // At K = 1 the winners are the blind picks.
    ...(app.k > 1
      ? [{ label: "blind picks", tone: "train" as const, ...picks, mark: mark(blind.test) }]
      : []),
  ];
  return (
    <>
      <DrawControls />
      <Plot
        title={words.pile_title(app.k)}
        summary={`Test scores of ${piles.map((pile) => `${pile.label}, ${pile.mark?.label}`).join("; and of ")}.`}
        data={() => pile_rows(piles)}
      >
        <Histogram x={{ label: `test ${metric_heading(metric)}` }} piles={piles} />
      </Plot>
      <Verdict>
        <words.PileVerdict metric={metric} result={result} blind={blind} />
      </Verdict>
      {seeds.length > 1 && <SeedsTried seeds={seeds} />}
      {same_months && <Note>{words.halves_text(app.scores, blind)}</Note>}
      <Aside>
        <words.PileNote scores={app.scores} different={different} />
      </Aside>
    </>
  );
}
