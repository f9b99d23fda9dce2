import { useEffect, useRef } from "preact/hooks";
import { type ClassResult, judge_class, SETTING_NAMES } from "../../../wasm/api/boundary.ts";
import { count, plural } from "../../../wasm/text/format.ts";
import { score_in } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import { load_dataset } from "../../app/state/datasets.ts";
import { Button } from "../../ui/controls.tsx";
import { download, to_csv } from "../../ui/export.ts";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Note, Toned, Verdict } from "../../ui/text.tsx";
import { place_text } from "../train/words.tsx";
import { Board } from "./Board.tsx";
import { RehearsalBanner } from "./Rehearse.tsx";
import { class_in, rules_text } from "./record.ts";

const COLUMNS = ["name", "tries", "validation", "validation_rank", "test", "test_rank"] as const;

function save({ by_validation }: ClassResult): void {
  const rows = by_validation.map((student) => [
    ...COLUMNS.map((column) => student[column]),
    ...SETTING_NAMES.map((name) => student.setting[name]),
  ]);
  // Without the mark, Excel garbles names that are not ASCII.
  download("class.csv", "text/csv", "\uFEFF", to_csv([[...COLUMNS, ...SETTING_NAMES], ...rows]));
}

function Outcome({ result, is_open }: { result: ClassResult; is_open: boolean }) {
  const { by_validation, by_test, scores, k, baseline } = result;
  const [[champion, second], [best]] = [by_validation, by_test];
  if (!champion || !best) return null;
  const figure = (value: number) => score_in(scores.table.metric, value);
  const name = <bdi>{champion.name}</bdi>;
  const is_tied = second?.validation_rank === 1;
  if (!is_open) {
    return (
      <>
        {plural(by_test.length, "student")} tried {plural(k, "setting")}, and {name}{" "}
        {is_tied ? "shares the lead" : "is the champion"} with{" "}
        <Toned tone="validation">{figure(champion.validation)}</Toned>. Where will that model come
        on the test?
      </>
    );
  }
  return (
    <>
      {is_tied ? "Joint champion" : "The champion,"} {name}
      {is_tied ? "" : ","} comes {place_text(scores, champion.index, "test")} of{" "}
      {count(by_test.length)} on test, with <Toned tone="test">{figure(champion.test)}</Toned>.{" "}
      {champion.test_rank > 1 && (
        <>
          {by_test[1]?.test_rank === 1 ? "One of the best" : "The best"} on test,{" "}
          <bdi>{best.name}</bdi>, was {place_text(scores, best.index, "validation")} on validation.{" "}
        </>
      )}
      With no model at all, {scores.source.baseline} scores <b>{figure(baseline.test)}</b>.
    </>
  );
}

export function Leaderboard() {
  const app = useApp();
  const stage = useRef<HTMLElement>(null);
  const { class_step, lecture } = app.state;
  const { rules, entries, refused, is_rehearsal } = class_in(app);
  const asked = JSON.stringify([entries, rules]);
  const task = app.task<{ asked: string; result: ClassResult }>("judge class");
  const result = task.result?.asked === asked ? task.result.result : undefined;
  const judge = () =>
    task.start(async (run) => {
      const data = await load_dataset(app, rules.data, task, run.signal);
      return { asked, result: await judge_class(data, entries, run) };
    });
  useEffect(() => {
    if (!result && entries.length > 0) judge();
  }, [asked]);
  if (entries.length === 0) return <p class="empty">There are no good codes yet: see step 2.</p>;
  if (!result) {
    return (
      <div class="empty">
        <TaskStatus task={task} unit="picks" />
        {task.has_begun && !task.running && <Button on_press={judge}>Judge the class</Button>}
      </div>
    );
  }
  const is_open = class_step === "test";
  const fill_screen = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen();
  return (
    <section class="leaderboard stack" ref={stage}>
      {is_rehearsal && <RehearsalBanner />}
      <div class="row wrap">
        <h3 class={is_open ? "test" : "validation"}>{is_open ? "On the test" : "On validation"}</h3>
        <Button
          primary={!is_open}
          on_press={() => app.set({ class_step: is_open ? "validation" : "test" })}
        >
          {is_open ? "Back to validation" : "Open the test"}
        </Button>
        {is_open && <Button on_press={() => save(result)}>Download as CSV</Button>}
        {document.fullscreenEnabled && !lecture && (
          <Button on_press={fill_screen}>Full screen</Button>
        )}
      </div>
      <Board result={result} part={is_open ? "test" : "validation"} />
      <Verdict>
        <Outcome result={result} is_open={is_open} />
      </Verdict>
      <Note>
        {rules_text(rules)}. The stronger a row’s blue, the better it did on validation.
        {refused.length > 0 && ` Step 2 names the ${plural(refused.length, "code")} left out.`}
      </Note>
    </section>
  );
}
