import { range } from "d3-array";
import { useState } from "preact/hooks";
import { type Audit, pair_at } from "../../../wasm/api/boundary.ts";
import * as said from "../../../wasm/text/audit.ts";
import * as card from "../../../wasm/text/audit-card.ts";
import { against_k, K_AXIS } from "../../plots/curves.ts";
import { Lines } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Scatter } from "../../plots/Scatter.tsx";
import { Check } from "../../ui/controls.tsx";
import type { Cell, Rows } from "../../ui/export.ts";
import { ReportCard } from "../../ui/ReportCard.tsx";
import { Note, Verdict } from "../../ui/text.tsx";
import { Fall } from "./Fall.tsx";
import { Lead } from "./Lead.tsx";
import { Leaders } from "./Leaders.tsx";
import * as words from "./result-words.ts";

/** Made a row at a time, since a log may have 100,000 trials. */
function trial_rows({ trials, items, log, tied }: Audit): Rows {
  const ties = new Set(tied);
  const cells = (name: Cell, score: Cell, test: Cell, is_tied: Cell) => [
    name,
    score,
    ...(log.test ? [test] : []),
    ...(tied ? [is_tied] : []),
  ];
  const row = (number: number): Cell[] => {
    if (number === 0)
      return cells(items ? "candidate" : "trial", log.score, log.test, "tied with the winner");
    const { validation, test } = pair_at(trials, number - 1);
    const name = trials.names[number - 1] as string;
    return cells(name, validation, Number.isNaN(test) ? null : test, ties.has(name) ? "yes" : "no");
  };
  const length = 1 + trials.names.length;
  return {
    length,
    slice: (first = 0, end = length) => range(first, Math.min(end, length)).map(row),
  };
}

/** The pictures that the log allows, the verdict and the report card. */
export function Findings({ audit, name }: { audit: Audit; name: string }) {
  const { estimate, interval, standings, trials, curve, luck_alone, leaders, log } = audit;
  const [is_required, set_required] = useState(false);
  const write = said.writer_for(audit);
  const verdict = said.verdict_of(audit);
  const data = () => trial_rows(audit);
  const describe = (index: number) =>
    `The trial in ${trials.places[index]}: validation ${write(trials.validation[index] ?? 0)}, test ${write(trials.test[index] ?? 0)}`;
  const halves = !standings && luck_alone;
  const judged = Boolean(standings || halves);
  const lines = (["validation", "test"] as const).slice(0, judged ? 2 : 1).map((tone) => ({
    label: halves ? words.HALVES[tone] : judged ? tone : "",
    tone,
    points: against_k(halves || (curve as Required<Audit["curve"][number]>[]), tone),
  }));
  const cautions = said.cautions_of(audit).join(" ");
  return (
    <>
      <div class="pair">
        {estimate !== null && interval && (
          <Plot title={words.LEAD_TITLE} summary={verdict} data={data}>
            <Lead audit={audit} estimate={estimate} interval={interval} />
          </Plot>
        )}
        {estimate !== null && leaders.length > 1 && (
          <Plot title={words.LEADERS_TITLE} summary={verdict} data={() => card.leader_rows(audit)}>
            <Leaders audit={audit} estimate={estimate} />
            <Note>{words.LEADERS_NOTE}</Note>
          </Plot>
        )}
      </div>
      <Verdict>{verdict}</Verdict>
      {cautions && <Note>{cautions}</Note>}
      <div class="pair">
        {(standings || estimate !== null) && <Fall audit={audit} />}
        {standings && (
          <Plot title={words.PAIRS_TITLE} summary={verdict} data={data}>
            <Scatter
              x={{ label: log.score }}
              y={{ label: log.test ?? "" }}
              xs={trials.validation}
              ys={trials.test}
              winner={trials.rows.indexOf(audit.winner.row)}
              levels={[{ label: "median", y: standings.median.test }]}
              describe={describe}
            />
          </Plot>
        )}
        {(standings || !log.folds) && (
          <Plot
            title={halves ? words.halves_title(audit) : words.CURVE_TITLE}
            summary={verdict}
            data={() => card.curve_rows(audit)}
          >
            <Lines x={K_AXIS} y={{ label: judged ? "score" : log.score }} series={lines} />
          </Plot>
        )}
      </div>
      <Check label={words.REQUIRE_REAL} checked={is_required} on_change={set_required} />
      <ReportCard
        report={{
          title: words.CARD_TITLE,
          lines: [
            ["Log", `${name}: ${card.shape_text(audit)}`],
            ...card.lines_of(audit),
            ...(is_required ? [words.required_line(audit)] : []),
          ],
          verdict: [verdict, cautions, said.DRIFT].filter(Boolean).join(" "),
        }}
        scores={data}
      />
    </>
  );
}
