import { Button } from "../../ui/controls.tsx";
import { Problem } from "../../ui/text.tsx";
import type { Notebook } from "./notebook.ts";

/** What Python is busy with: its own loading, or a run. */
export function Busy({ notebook: { runner, runs, is_running } }: { notebook: Notebook }) {
  const [loaded, progress] = [runner?.loaded, runs[0]?.progress];
  if (loaded === undefined && !is_running) return null;
  return (
    <span class={`note busy ${is_running ? "running" : ""}`}>
      {loaded === undefined ? (
        progress ? (
          `Training ${progress.done + 1} of ${progress.total}…`
        ) : (
          "Running…"
        )
      ) : (
        <>
          <progress aria-label="Loading Python" value={loaded} />
          {loaded < 1 ? "Loading Python…" : "Starting Python…"}
        </>
      )}
    </span>
  );
}

export const LoadFailure = ({ notebook }: { notebook: Notebook }) =>
  notebook.runner?.failure ? (
    <div class="row wrap">
      <Problem>{notebook.runner.failure}</Problem>
      <Button on_press={notebook.prepare}>Try again</Button>
    </div>
  ) : null;
