import { type Pairs, placing, type Standings, type Trial } from "../../../wasm/api/boundary.ts";
import { ordinal, plural, setting_text } from "../../../wasm/text/format.ts";
import { metric_heading, score_in } from "../../../wasm/text/metric.ts";
import { Plot } from "../../plots/Plot.tsx";
import { Scatter } from "../../plots/Scatter.tsx";
import { plus_or_minus } from "../../ui/signs.ts";
import { trial_rows, trial_text } from "./trial-words.tsx";

interface PairsPlotProps {
  title: string;
  trials: Trial[];
  contest: Standings & { pairs: Pairs };
  /** The settings that the figure is about, and its table lists. By default, all. */
  drawn?: number[];
  winner?: number | null;
  /** The winners of other draws. */
  ringed?: number[];
  /** What judges, where it is not the test. */
  judge?: string;
}

/** A search's settings as dots, validation against test, with the winner's place marked. */
export function PairsPlot({ title, trials, contest, drawn, judge, ...given }: PairsPlotProps) {
  const { pairs, median, rank_corr } = contest;
  const { metric } = pairs;
  const winner = placing(pairs, given.winner ?? contest.winner.index);
  const { number, setting } = trials[winner.index] as Trial;
  const place = `${ordinal(winner.test_rank)} ${judge ? "in truth" : "on test"}`;
  const summary =
    (drawn && drawn.length < trials.length
      ? `${plural(drawn.length, "setting")} of ${trials.length}. `
      : `${plural(trials.length, "setting")}, with a rank correlation of ${plus_or_minus(rank_corr, 3)}. `) +
    `The winner scores ${score_in(metric, winner.validation)} on validation and comes ${place}, with ${score_in(metric, winner.test)}.`;
  const data = () => {
    const [heads = [], ...rows] = trial_rows(trials, pairs);
    return [heads.with(2, judge ?? "test"), ...(drawn?.map((index) => rows[index] ?? []) ?? rows)];
  };
  return (
    <Plot title={title} summary={summary} data={data}>
      <Scatter
        x={{ label: `validation ${metric_heading(metric)}` }}
        y={{ label: judge ?? `test ${metric.label}` }}
        xs={pairs.validation}
        ys={pairs.test}
        drawn={drawn}
        ringed={given.ringed}
        winner={winner.index}
        winner_label={`winner: ${place}`}
        levels={[{ label: "median", y: median.test }]}
        describe={(index) => trial_text(trials[index] as Trial, pairs, index, judge)}
        caption={`The winner is setting ${number}: ${setting_text(setting)}`}
      />
    </Plot>
  );
}
