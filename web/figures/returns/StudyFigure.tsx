import { useMemo } from "preact/hooks";
import { curve_ks, expected_best, type Study } from "../../../wasm/api/boundary.ts";
import { verdict_of } from "../../../wasm/text/study.ts";
import type { Point } from "../../plots/axes.tsx";
import { Lines, type Series } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import * as words from "./words.tsx";

function running_best(scores: number[]): number[] {
  let best = 0;
  return scores.map((score) => {
    best = Math.max(best, score);
    return best;
  });
}

/** Every model's score, the best so far beside luck's curve, and the winner on the holdout. */
export function StudyFigure({ study }: { study: Study }) {
  // One drawing for each study, however often the progress bar moves.
  return useMemo(() => {
    const { small_models, winner, luck, chance, walking } = study;
    const count = small_models.length;
    const scores = small_models.map((model) => model.validation);
    const best = running_best(scores);
    const by_luck = new Map(
      curve_ks(count).map((n) => [n, expected_best(n, luck.sigma, luck.mean).formula]),
    );
    const steps = best.flatMap((score, at): Point[] => [
      [at + 1, score],
      [Math.min(at + 2, count), score],
    ]);
    const series: Series[] = [
      {
        label: "",
        tone: "validation",
        look: "dots",
        points: scores.map((score, at) => [at + 1, score]),
      },
      { label: words.MARKS.best, tone: "validation", points: steps },
      {
        label: words.MARKS.luck,
        tone: "luck",
        look: "dashed",
        points: [...by_luck],
      },
      { label: words.MARKS.holdout, tone: "test", points: [[count, winner.holdout]] },
    ];
    return (
      <Plot
        title={words.study_title(study)}
        summary={verdict_of(study).join("")}
        data={() => [
          words.STUDY_HEADS,
          ...small_models.map(({ columns, validation }, at) => [
            at + 1,
            columns.join(" "),
            validation,
            best[at] as number,
            by_luck.get(at + 1) ?? null,
          ]),
        ]}
      >
        <Lines
          x={{ label: words.COUNT, log: true }}
          y={{ label: words.SCORINGS[study.settings.scoring] }}
          series={series}
          levels={[
            { label: words.MARKS.chance, y: chance.score },
            ...(walking ? [{ label: words.MARKS.walking, y: walking.best }] : []),
          ]}
          marker={{
            x: count,
            dots: [
              { y: winner.validation, tone: "validation" },
              { y: winner.holdout, tone: "test" },
            ],
          }}
        />
      </Plot>
    );
  }, [study]);
}
