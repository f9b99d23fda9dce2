import { useContext } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { own_dataset } from "../../app/state/datasets.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { is_handed_in } from "../../app/state/work/link.ts";
import { all_work, record } from "../../app/state/work/records.ts";
import { has_card, type Round, type SearchWork, type Work } from "../../app/state/work/types.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { Note } from "../../ui/text.tsx";
import { DatasetPicker } from "../files/DatasetPicker.tsx";
import { TableBanner } from "../shared/TableBanner.tsx";
import { is_committed } from "../train/hand.ts";
import { useSearch } from "../train/run-search.ts";
import { controls_for, Training } from "../train/TrainControls.tsx";
import { useTrained } from "../train/trained.ts";
import { ExampleCard, HandCard, SearchCard } from "./cards.tsx";
import { work_title } from "./words.tsx";

/** Says why the card that the student expects is not there, and leads back to their work. */
function StillLocked({ work }: { work: Work }) {
  const app = useApp();
  const leave = useContext(WayOut);
  const what = work.kind === "search" ? "this search" : "the settings that you tried by hand";
  return (
    <div class="banner row wrap">
      The test is still locked for {what}. Commit to a pick, and its card appears here.
      {leave && app.state.views.includes("train") && (
        <Button on_press={() => leave({ view: "train", ...controls_for(work) })}>
          Go back and commit
        </Button>
      )}
    </div>
  );
}

/** A link never holds rows, so a card of somebody's own file needs that file. */
function FileOfCard({ work }: { work: Work }) {
  const [, keep] = own_dataset(useApp());
  return work.data === "file" ? <DatasetPicker on_dataset={keep} /> : null;
}

function OfRound({ round }: { round: Round }) {
  const { all, task, resume } = useTrained(round);
  return (
    <>
      <Training task={task} resume={resume} what="tries" />
      {all ? <HandCard round={round} tries={all} /> : <FileOfCard work={round} />}
    </>
  );
}

function OfSearch({ work }: { work: SearchWork }) {
  const { scores, task, resume } = useSearch(work);
  return (
    <>
      <Training task={task} resume={resume} what="search" />
      {scores ? <SearchCard work={work} scores={scores} /> : <FileOfCard work={work} />}
    </>
  );
}

function CardOf({ work }: { work: Work }) {
  if (work.kind === "search" && work.is_open) return <OfSearch work={work} />;
  if (work.kind === "tune" && is_committed(work)) return <OfRound round={work} />;
  return <StillLocked work={work} />;
}

function Example() {
  const app = useApp();
  if (!app.table_named(app.state.table)) return <TableBanner />;
  return (
    <>
      <Note>This card is an example. Tune by hand or run a search to get one of your own.</Note>
      <ExampleCard />
    </>
  );
}

export function Report() {
  const app = useApp();
  const latest_first = all_work(app).filter(has_card).reverse();
  const [shown] = latest_first;
  if (!shown) return <Example />;
  // In the order of their titles, so that an option keeps its place when it is chosen.
  const titled = latest_first.map((work) => ({ work, title: work_title(work) }));
  titled.sort((a, b) => a.title.localeCompare(b.title));
  return (
    <>
      {titled.length > 1 && !is_handed_in(app.state) && (
        <Select
          label="The card of"
          value={String(titled.findIndex(({ work }) => work === shown))}
          options={titled.map(({ title }, place) => [String(place), title])}
          on_change={(place) => record(app, titled[Number(place)]?.work ?? shown)}
        />
      )}
      <CardOf work={shown} />
    </>
  );
}
