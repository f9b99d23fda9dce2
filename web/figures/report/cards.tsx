// The report cards of a search and of tuning by hand.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { memo, report_card, type Scores, type Trial } from "../../../wasm/api/boundary.ts";
import { type App, useApp } from "../../app/state/app.ts";
import { own_dataset } from "../../app/state/datasets.ts";
import { link_to } from "../../app/state/links.ts";
import { read_origin } from "../../app/state/origin.ts";
import { read_recipe } from "../../app/state/recipe.ts";
import type { State } from "../../app/state/schema.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { link_of, tried_text } from "../../app/state/work/link.ts";
import { looks_at } from "../../app/state/work/records.ts";
import type { Round, Rows, SearchWork, Work } from "../../app/state/work/types.ts";
import { Button } from "../../ui/controls.tsx";
import { ReportCard } from "../../ui/ReportCard.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Disclosure } from "../../ui/text.tsx";
import { trial_rows } from "../shared/trial-words.tsx";
import { about_data } from "../train/data-words.ts";
import { picked_in } from "../train/run-search.ts";
import { metric_of, type Tries } from "../train/trained.ts";
import { report_of } from "./words.tsx";

const card_of = (scores: Scores, winner: number) => report_card({ scores, winner });

function label_of(app: App, { data, origin }: Rows): string {
  if (origin) return String(read_origin(origin).choices.label);
  return about_data(data).label || (own_dataset(app)[0]?.understood.label.column ?? "");
}

function Card(props: {
  rows: Rows;
  scores: Scores;
  picked: number;
  untuned?: Trial;
  /** What a link needs to work the card out again. An example has none. */
  recipe?: Partial<State>;
}) {
  const { rows, scores, picked, untuned, recipe } = props;
  const app = useApp();
  const mine = { student: app.state.student, looks: looks_at(app, rows) };
  const own = recipe && { ...mine, link: link_to({ figure: "report", ...mine, ...recipe }) };
  const about = { label: label_of(app, rows), own, untuned };
  return (
    <>
      {own && <TextField param="student" label="Your name, for the card" />}
      <ReportCard
        report={report_of(memo(card_of, scores, picked), scores, about)}
        scores={() => trial_rows(scores.trials)}
      />
    </>
  );
}

/** For the search that the playground shows. */
export function ExampleCard() {
  const { scores, state } = useApp();
  const { data, origin = "" } = read_recipe(state.table);
  return <Card rows={{ data, origin }} scores={scores} picked={scores.winner} />;
}

export function SearchCard({ work, scores }: { work: SearchWork; scores: Scores }) {
  const picked = picked_in(scores.trials, work, scores.winner);
  const recipe = { table: work.name, pick: work.pick };
  return <Card rows={work} {...{ scores, picked, recipe }} />;
}

export function HandCard({ round, tries }: { round: Round; tries: Tries }) {
  const { origin: tried_file, pick: tried_pick, opened } = round;
  const metric = metric_of(round) ?? "default";
  const tried = tried_text(round);
  return (
    <Card
      rows={round}
      {...tries}
      recipe={{ card: "tune", metric, tried, tried_pick, tried_file, opened }}
    />
  );
}

/** Leads to the report card's view or, where the page offers none, holds the card itself. */
export function ToCard(props: {
  work: Work;
  beside?: ComponentChildren;
  children: ComponentChildren;
}) {
  const leave = useContext(WayOut);
  const { views, lock } = useApp().state;
  const has_view = leave && views.includes("report");
  return (
    <>
      <div class="controls">
        {has_view && (
          <Button on_press={() => leave({ ...link_of(props.work), view: "report" })}>
            Open your report card
          </Button>
        )}
        {props.beside}
      </div>
      {!has_view && (
        <Disclosure title="Your report card" starts_open={lock}>
          {props.children}
        </Disclosure>
      )}
    </>
  );
}
