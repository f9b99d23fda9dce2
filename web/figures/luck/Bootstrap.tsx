import { bootstrap, pairs_of, type Scores } from "../../../wasm/api/boundary.ts";
import { percent } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { Bars } from "../../plots/Bars.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Controls, SeedField } from "../../ui/controls.tsx";
import { Note, Verdict } from "../../ui/text.tsx";
import { tie_text } from "../shared/trial-words.tsx";
import * as words from "./words.tsx";

const SAMPLES = 1000;
const WINNERS_SHOWN = 6;

const resampled = (scores: Scores, seed: number) => bootstrap({ scores, seed });

export function Bootstrap() {
  const app = useApp();
  const { trials, table, source } = app.scores;
  const result = app.analysed(resampled, app.state.luck_seed);
  const winners = result.wins
    .map((wins, index) => ({
      share: wins / SAMPLES,
      is_winner: index === result.winner,
      name: `Setting ${trials[index]?.number}`,
    }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  const text = words.bootstrap_text(result);
  return (
    <div class="beside">
      <Controls>
        <SeedField param="luck_seed" />
      </Controls>
      <Plot
        title="Who wins most of the 1,000 samples"
        summary={text}
        data={() => [
          ["setting", "share of samples won"],
          ...winners.map(({ name, share }) => [name, share]),
        ]}
      >
        <Bars
          groups={winners.slice(0, WINNERS_SHOWN).map(({ name, share, is_winner }) => ({
            label: is_winner ? `${name}, the winner` : name,
            bars: [{ value: share, text: percent(share), tone: is_winner ? "test" : "validation" }],
          }))}
        />
      </Plot>
      <Verdict>{text}</Verdict>
      <Note>
        {words.bootstrap_note(table.metric, result, source)} {tie_text(pairs_of(app.scores))}
      </Note>
    </div>
  );
}
