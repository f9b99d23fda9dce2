// Validation against test: on a random deal, among the best few, or among the first few.

import type { ComponentChildren, ComponentProps } from "preact";
import {
  contest,
  first_pairs,
  leading,
  placing,
  type Scores,
  SPLITS,
  same_months_control,
  same_months_splits,
  top_settings,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { Controls, SeedField, Slider } from "../../ui/controls.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import { PairsPlot } from "../shared/PairsPlot.tsx";
import { tie_text } from "../shared/trial-words.tsx";
import * as words from "./words.tsx";

type OrderProps = ComponentProps<typeof PairsPlot> & { controls: ComponentChildren; text: string };

const Order = ({ controls, text, ...plot }: OrderProps) => (
  <div class="beside">
    <Controls>{controls}</Controls>
    <PairsPlot {...plot} />
    <Verdict>{text}</Verdict>
    <Aside>
      {words.ORDER_NOTE} {tie_text(plot.contest.pairs)}
    </Aside>
  </div>
);

const agreement = (scores: Scores, seed: number) => ({
  dealt: same_months_control({ scores, seed, ks: [1] }).rank_corr,
  real: contest(scores).rank_corr,
});

const split_of = (scores: Scores, seed: number, split: number) =>
  contest(same_months_splits({ scores, seed })[split]);

export function OneSplit() {
  const app = useApp();
  const { split, luck_seed } = app.state;
  const shown = app.analysed(split_of, luck_seed, split);
  return (
    <Order
      controls={
        <>
          <Slider param="split" label="Deal" range={[0, SPLITS - 1]} />
          <SeedField param="luck_seed" />
        </>
      }
      title={words.split_title(split, shown.rank_corr)}
      trials={app.scores.trials}
      contest={shown}
      text={words.splits_text(app.analysed(agreement, luck_seed), app.scores.source)}
    />
  );
}

const HowMany = ({ param }: { param: "top" | "first" }) => (
  <Slider param={param} label="How many" range={[1, useApp().scores.trials.length]} />
);

const whole_field = (scores: Scores) => contest(scores);
const top_of = (scores: Scores, n: number) => top_settings(n, { scores });

export function Top() {
  const app = useApp();
  const { trials } = app.scores;
  const top = app.analysed(top_of, Math.min(app.state.top, trials.length));
  return (
    <Order
      controls={<HowMany param="top" />}
      title={`The top ${top.indexes.length} on validation`}
      trials={trials}
      contest={app.analysed(whole_field)}
      drawn={top.indexes}
      text={words.top_text(top, app.scores.source)}
    />
  );
}

function first_of(scores: Scores, n: number) {
  const pairs = first_pairs(scores, n);
  const named = leading(pairs, n).filter((_, place) => place < 2 || place === n - 1);
  return { ...contest(pairs), placings: named.map((index) => placing(pairs, index)) };
}

export function First() {
  const app = useApp();
  const trials = app.scores.trials.slice(0, app.state.first);
  const among = app.analysed(first_of, trials.length);
  return (
    <Order
      controls={<HowMany param="first" />}
      title={`The first ${trials.length} alone`}
      trials={trials}
      contest={among}
      text={words.first_text(trials.length, among.placings)}
    />
  );
}
