import { cv_folds } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { Plot } from "../../plots/Plot.tsx";
import { type Span, Timeline } from "../../plots/Timeline.tsx";
import { Controls, Switch } from "../../ui/controls.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import type { Searched } from "./holdout.ts";
import { WithStudy } from "./WithStudy.tsx";
import * as words from "./words.tsx";

// Single rows would be too thin to see, so shuffled folds are sketched in this many blocks.
const BLOCKS = 50;

const span = (tone: keyof typeof words.PARTS, from: number, to: number): Span => ({
  tone,
  from,
  to,
  label: words.PARTS[tone],
});

function fold_spans({ settings, gap, folds, search_rows }: Searched): Span[][] {
  const { shuffle, cv, seed } = settings;
  const edge = (block: number) => Math.round((block * search_rows) / BLOCKS);
  if (!shuffle) {
    return folds.map(([trained = 0, end = 0]) => [
      span("train", 0, trained),
      span("validation", trained + gap, end),
    ]);
  }
  return cv_folds(BLOCKS, { shuffle, cv, seed }).map(({ scored }) =>
    Array.from({ length: BLOCKS }, (_, block) =>
      span(scored.includes(block) ? "validation" : "train", edge(block), edge(block + 1)),
    ),
  );
}

function FoldsFigure({ study }: { study: Searched }) {
  const { rows, search_rows, holdout_start, settings } = study;
  const tracks = [
    ...fold_spans(study).map((spans, fold) => ({ label: words.fold_name(fold), spans })),
    {
      label: words.REFIT,
      spans: [span("train", 0, search_rows), span("test", holdout_start, rows)],
    },
  ];
  return (
    <Plot
      title={words.folds_title(settings.shuffle)}
      summary={words.folds_text(study)}
      data={() => [
        words.FOLD_HEADS,
        ...tracks.flatMap(({ label, spans }) =>
          spans.map((part) => [label, part.label as string, part.from + 1, part.to]),
        ),
      ]}
    >
      <Timeline length={rows} tracks={tracks} ticks={[...words.time_ticks(study)]} />
    </Plot>
  );
}

export function Folds() {
  const is_alone = Boolean(useApp().state.figure);
  return (
    <div class="stack folds">
      <Controls>
        <Switch param="shuffled_folds" label={words.SHUFFLE} />
      </Controls>
      <WithStudy
        leads={is_alone}
        entrant="winner"
        draw={({ searched }) => <FoldsFigure study={searched} />}
      >
        {({ searched, opened }) => (
          <>
            <Verdict>{words.folds_text(searched, opened)}</Verdict>
            <Aside>{words.folds_note(searched)}</Aside>
          </>
        )}
      </WithStudy>
    </div>
  );
}
