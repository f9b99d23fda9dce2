import { useContext, useMemo } from "preact/hooks";
import { contest, equal_to_stored, type Scores, type Trial } from "../../../wasm/api/boundary.ts";
import { plural } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { on_table } from "../../app/state/recipe.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { record } from "../../app/state/work/records.ts";
import type { SearchWork } from "../../app/state/work/types.ts";
import { Button, Controls, NumberField, SeedField } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Note, Verdict } from "../../ui/text.tsx";
import { SearchCard, ToCard } from "../report/cards.tsx";
import { PickPlot } from "./PickPlot.tsx";
import {
  chosen_search,
  commit_search,
  picked_in,
  search_task,
  start_search,
  starting_task,
  useSearch,
} from "./run-search.ts";
import { TrainControls, Training, TrainNote } from "./TrainControls.tsx";
import * as words from "./words.tsx";

function WaysOn({ work, scores }: { work: SearchWork; scores: Scores }) {
  const app = useApp();
  const leave = useContext(WayOut);
  if (!work.is_open) {
    return (
      <div>
        <Button on_press={() => commit_search(app, work)}>Commit and look at the test</Button>
      </div>
    );
  }
  const play = leave && app.state.views.includes("play") && (
    <Button on_press={() => leave({ ...on_table(work.name, app.state.k), view: "play" })}>
      Play with this search
    </Button>
  );
  return (
    <ToCard work={work} beside={play}>
      <SearchCard work={work} scores={scores} />
    </ToCard>
  );
}

function Results({ work }: { work: SearchWork }) {
  const app = useApp();
  const { scores, watched, task, resume } = useSearch(work);
  const { is_open } = work;
  const trials = scores?.trials ?? watched?.trials ?? [];
  const metric = scores?.table.metric ?? watched?.metric;
  const { best, check } = useMemo(() => {
    if (scores) return { best: scores.winner, check: equal_to_stored(scores) };
    const [validation, test] = [trials.map((t) => t.validation), trials.map((t) => t.test)];
    return { best: trials.length > 0 ? contest({ validation, test, metric }).winner.index : 0 };
  }, [trials, trials.length]);
  const picked = picked_in(trials, work, best);
  const on_pick = (index: number) =>
    record(app, { ...work, pick: (trials[index] as Trial).number });
  const name = scores?.source.name ?? watched?.title;
  return (
    <>
      <Training task={task} resume={resume} what="search" />
      {metric && trials.length > 0 && (
        <PickPlot
          title={`Your search on ${name}${is_open ? "" : ", with the test locked"}`}
          noun="Setting"
          {...{ trials, metric, picked, is_open, on_pick }}
        />
      )}
      <Verdict>
        {scores &&
          (is_open ? (
            <words.SearchVerdict scores={scores} picked={picked} />
          ) : (
            words.locked_text(scores, picked)
          ))}
      </Verdict>
      {scores && <WaysOn work={work} scores={scores} />}
      {scores && <Note>{words.run_text(scores, watched?.seconds, check)}</Note>}
    </>
  );
}

export function Search() {
  const app = useApp();
  const starting = starting_task(app);
  const work = chosen_search(app);
  const newest = starting.result && search_task(app, starting.result);
  const shown = work && search_task(app, work);
  const is_busy = [starting, newest, shown].some((task) => task?.running);
  return (
    <>
      <TrainControls on_unlock={() => work && !work.is_open && commit_search(app, work)} />
      <Controls>
        <NumberField param="count" label="Settings" />
        <SeedField param="search_seed" label="Seed of the search" />
        <Button primary disabled={is_busy} on_press={() => start_search(app)}>
          Train {plural(app.state.count, "model")}
        </Button>
      </Controls>
      <TaskStatus task={starting} />
      {newest && newest !== shown && <TaskStatus task={newest} />}
      {work ? (
        <Results work={work} />
      ) : (
        <p class="empty" data-grows={320}>
          {words.EMPTY}
        </p>
      )}
      <TrainNote work={work} />
    </>
  );
}
