import { curve_ks, expected_best } from "../../../wasm/api/boundary.ts";
import type { Point } from "../../plots/axes.tsx";
import { Lines, type Series } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import type { Shown } from "./WithStudy.tsx";
import * as words from "./words.tsx";

function running_best(scores: number[]): number[] {
  let best = 0;
  return scores.map((score) => {
    best = Math.max(best, score);
    return best;
  });
}

const steps_of = (heights: number[]) =>
  heights.flatMap((height, at): Point[] => [
    [at + 1, height],
    [Math.min(at + 2, heights.length), height],
  ]);

/** Every model's score, and the best so far beside what luck gives, by formula and by control. */
export function ScoresPlot(props: Pick<Shown, "searched" | "opened"> & { is_alone: boolean }) {
  const { searched, opened, is_alone } = props;
  const { small_models, winner, luck, walking, settings } = searched;
  const { count } = settings;
  const scores = small_models.map((model) => model.validation);
  const best = running_best(scores);
  const control = running_best(searched.control.validation);
  const by_luck = new Map(
    curve_ks(count).map((n) => [n, expected_best(n, luck.sigma, luck.mean).formula]),
  );
  const series: Series[] = [
    { label: words.MARKS.formula, tone: "luck", look: "dashed", points: [...by_luck] },
    { label: words.MARKS.control, tone: "luck", points: steps_of(control) },
    {
      label: "",
      tone: "validation",
      look: "dots",
      points: scores.map((score, at) => [at + 1, score]),
    },
    { label: words.MARKS.best, tone: "validation", points: steps_of(best) },
  ];
  const dots = [{ y: winner.validation, tone: "validation" as const }];
  const held = opened ? [{ y: opened.winner.holdout, tone: "test" as const }] : [];
  for (const { y, tone } of held)
    series.push({ label: words.MARKS.holdout, tone, points: [[count, y]] });
  // What no skill gets in accuracy depends on the holdout's labels.
  const no_skill = settings.scoring === "roc_auc" ? 0.5 : opened?.chance.score;
  return (
    <Plot
      title={words.scores_title(searched)}
      summary={words.sentence(searched, opened).join("")}
      data={() => [
        words.SCORE_HEADS,
        ...small_models.map(({ columns, validation }, at) => [
          at + 1,
          columns.join(" "),
          validation,
          best[at] as number,
          by_luck.get(at + 1) ?? null,
          control[at] as number,
        ]),
      ]}
    >
      <Lines
        x={{ label: words.count_label(words.noun_of(searched)), log: true }}
        y={{ label: words.score_label(searched) }}
        height={is_alone ? 205 : undefined}
        series={series}
        levels={[
          ...(no_skill === undefined ? [] : [{ label: words.MARKS.chance, y: no_skill }]),
          ...(walking ? [{ label: words.MARKS.walking, y: walking.best }] : []),
        ]}
        marker={{ x: count, dots: [...dots, ...held] }}
      />
    </Plot>
  );
}
