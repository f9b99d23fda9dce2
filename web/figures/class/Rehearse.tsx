import { simulate_class } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { load_dataset } from "../../app/state/datasets.ts";
import { Button } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { class_id, class_in, REHEARSAL, rules_in } from "./record.ts";

/** Makes up a class. Its codes are kept apart, and the first real code ends the rehearsal. */
export function Rehearse() {
  const app = useApp();
  const task = app.task("simulate class");
  const { rules, entries, refused, is_rehearsal } = class_in(app);
  const simulate = () =>
    task.start(async (run) => {
      const data = await load_dataset(app, rules.data, task, run.signal);
      app.kept(REHEARSAL, class_id(rules))[1](await simulate_class(data, rules, run));
      if (class_id(rules_in(app)) === class_id(rules) && class_in(app).is_rehearsal)
        app.set({ class_step: "validation" });
    });
  if (entries.length + refused.length > 0 && !is_rehearsal) return null;
  return (
    <>
      <Button disabled={task.running} on_press={simulate}>
        Simulate a class
      </Button>
      <TaskStatus task={task} />
    </>
  );
}

export function RehearsalBanner() {
  const app = useApp();
  const end = () => {
    app.kept(REHEARSAL, class_id(rules_in(app)))[1]([]);
    app.set({ class_step: "invite" });
  };
  return (
    <div class="banner row wrap">
      This is a rehearsal with made-up students. The first real code replaces them all.
      <Button quiet on_press={end}>
        End the rehearsal
      </Button>
    </div>
  );
}
