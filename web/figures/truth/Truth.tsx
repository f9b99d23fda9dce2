import { contest, type Truth as Known, type Outcome, pair_at } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { against_k, K_AXIS } from "../../plots/curves.ts";
import { Lines, type Series } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import { PairsPlot } from "../shared/PairsPlot.tsx";
import * as words from "./words.tsx";
import { InWorld } from "./world.tsx";

function TruthCurve({ before, after }: Known) {
  const { drift, signal } = useApp().state;
  const [steady, drifted] = [before.at(-1), after.at(-1)] as [Outcome, Outcome];
  const series: Series[] = [
    { label: "validation", tone: "validation", points: against_k(after, "validation") },
    { label: words.SKILL, tone: "test", points: against_k(after, "test") },
  ];
  if (drift > 0) {
    const points = against_k(before, "test");
    series.push({ label: "without drift", tone: "drift", look: "dashed", points });
  }
  return (
    <>
      <Plot
        title="The average winner at every K"
        summary={words.curve_summary(drifted)}
        data={() => [
          ["K", ...series.map(({ label }) => label)],
          ...after.map(({ k }, row) => [
            k,
            ...series.map(({ points }) => points[row]?.[1] ?? null),
          ]),
        ]}
      >
        <Lines x={K_AXIS} y={{ label: "accuracy" }} series={series} />
      </Plot>
      <Verdict>
        <words.TruthVerdict before={steady} after={drifted} drift={drift} />
      </Verdict>
      <Aside>{words.next_try(signal)}</Aside>
    </>
  );
}

export const Truth = () => <InWorld leads>{(truth) => <TruthCurve {...truth} />}</InWorld>;

export const TruePairs = () => (
  <InWorld leads={Boolean(useApp().state.figure)}>
    {({ pairs, rank_corr }, { settings }) => (
      <>
        <PairsPlot
          title="One validation set"
          trials={settings.map((setting, at) => ({ number: at, setting, ...pair_at(pairs, at) }))}
          contest={contest(pairs)}
          judge={words.SKILL}
        />
        <Verdict>{words.pairs_text(rank_corr)}</Verdict>
      </>
    )}
  </InWorld>
);
