import { type Audit, fall_of, unnamed_metric } from "../../../wasm/api/boundary.ts";
import { digits_for, writer_for } from "../../../wasm/text/audit.ts";
import { Plot } from "../../plots/Plot.tsx";
import { Waterfall, type WaterfallSteps } from "../../plots/Waterfall.tsx";
import { Note } from "../../ui/text.tsx";
import { fall_steps, waterfall_rows, waterfall_summary } from "../shared/fall.ts";
import * as words from "./result-words.ts";

/** A log with no test score shows the luck alone, and one with no folds cannot tell luck from the rest. */
function steps_of(audit: Audit): WaterfallSteps {
  const { winner, estimate, standings, curve, log } = audit;
  const expected = estimate ?? winner.score;
  const blind = standings ? curve[0] : undefined;
  const fall = fall_of(
    { validation: winner.score, test: standings ? standings.winner.test : expected },
    { validation: blind?.validation ?? 0, test: blind?.test ?? 0 },
    winner.score - expected,
  );
  const metric = { ...unnamed_metric(log.direction), digits: digits_for(audit) };
  const all = fall_steps(fall, metric, "unknown");
  const [harder, luck, rest] = all.steps as [Step, Step, Step];
  if (!standings) {
    const to = { ...all.to, label: words.EXPECTED, text: writer_for(audit)(expected) };
    return { from: { ...all.from, label: words.AS_SCORED }, steps: [luck], to };
  }
  return estimate === null
    ? { ...all, steps: [harder, { ...rest, label: words.LUCK_AND_REST }] }
    : all;
}

type Step = WaterfallSteps["steps"][number];

/** The story's waterfall, for the log's winner. Luck alone is drawn on the scale of the lead. */
export function Fall({ audit }: { audit: Audit }) {
  const steps = steps_of(audit);
  const note = words.gap_note(audit);
  return (
    <Plot
      title={words.FALL_TITLE}
      summary={waterfall_summary(steps)}
      data={() => waterfall_rows(steps)}
    >
      <Waterfall
        {...steps}
        y={{
          label: audit.log.score,
          include: audit.standings ? [] : [audit.baseline?.score ?? audit.median],
        }}
      />
      {note && <Note>{note}</Note>}
    </Plot>
  );
}
