import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Study } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { Button } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { type Entrant, holdout_of, type Searched, searched_part } from "./holdout.ts";
import { useStudy } from "./use-study.ts";
import * as words from "./words.tsx";

/** All that a figure may show of a study. */
export interface Shown {
  searched: Searched;
  /** The whole study, once its holdout has been opened. */
  opened: Study | undefined;
  holdout: ReturnType<typeof holdout_of>;
  market: string;
  /** A newer study is on its way. */
  is_busy: boolean;
}

/**
 * A picture of the study and the words under it. Of several such figures in a view, only the one
 * that `leads` runs the study and shows the wait.
 */
export function WithStudy(props: {
  leads: boolean;
  entrant: Entrant;
  draw(shown: Shown): ComponentChildren;
  children(shown: Shown): ComponentChildren;
}) {
  const app = useApp();
  const { finished, status, task, resume } = useStudy(props.leads);
  const searched = useMemo(() => finished && searched_part(finished.study), [finished?.study]);
  let shown: Shown | undefined;
  if (finished && searched && status !== "stale") {
    const { study, market } = finished;
    const holdout = holdout_of(app, market, study, props.entrant);
    const opened = holdout.place < 0 ? undefined : study;
    shown = { searched, opened, holdout, market, is_busy: status === "busy" };
  }
  return (
    <div class="study stack" data-status={status} aria-busy={status === "busy"}>
      {props.leads && task && (
        <div class="status">
          <TaskStatus task={task} />
          {resume && <Button on_press={resume}>{words.RESUME}</Button>}
        </div>
      )}
      {shown ? (
        <>
          <div class="pictures">{props.draw(shown)}</div>
          <div class="words stack">{props.children(shown)}</div>
        </>
      ) : (
        (finished || !props.leads) && <p class="empty">{words.NO_STUDY}</p>
      )}
    </div>
  );
}
