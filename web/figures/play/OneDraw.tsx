import { ties_with } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { seeds_tried } from "../../app/state/play.ts";
import { Aside, Verdict } from "../../ui/text.tsx";
import { PairsPlot } from "../shared/PairsPlot.tsx";
import { DrawControls } from "../shared/shared-controls.tsx";
import { contest_on, first_draws } from "./seeds.ts";
import * as words from "./words.tsx";

export function OneDraw() {
  const app = useApp();
  const { k, scores } = app;
  const { same_months, seed } = app.state;
  const seeds = seeds_tried(app.state);
  const contest = app.analysed(contest_on, same_months);
  const draws = app.analysed(first_draws, k, same_months, seeds);
  const { drawn, winner } = draws[seeds.indexOf(seed)] as (typeof draws)[number];
  const others = draws.filter((draw) => draw.seed !== seed).map((draw) => draw.winner.index);
  return (
    <>
      <DrawControls />
      <PairsPlot
        title={words.draw_title(k, scores.trials.length)}
        trials={scores.trials}
        contest={contest}
        drawn={drawn}
        winner={winner.index}
        ringed={others}
      />
      <Verdict>
        <words.DrawVerdict
          k={k}
          contest={contest}
          winner={winner}
          ties={ties_with(contest.pairs, winner.index, drawn)}
        />
      </Verdict>
      <Aside>
        <words.DrawNote rank_corr={contest.rank_corr} has_rings={others.length > 0} />
      </Aside>
    </>
  );
}
