import { useApp } from "../../app/state/app.ts";
import { Button } from "../../ui/controls.tsx";
import { Note } from "../../ui/text.tsx";
import * as words from "./words.tsx";

// A leak needs labels that overlap, and a learner that can memorise a stretch of days.
const LEAKY = { horizon: 20, learner: "trees" } as const;

/** The switch changes only the folds, so that turning it off again undoes all that it did. */
export function LeakOffer() {
  const app = useApp();
  const { shuffled_folds, horizon, learner, prices } = app.state;
  const can_leak = horizon > 1 && learner === LEAKY.learner;
  const may_change = app.shows("horizon") && app.shows("learner") && prices !== "table";
  if (!shuffled_folds || can_leak || !may_change) return null;
  return (
    <div class="callout row wrap">
      <Note>{words.NO_LEAK_YET}</Note>
      <Button on_press={() => app.set(LEAKY)}>{words.MAKE_LEAK}</Button>
    </div>
  );
}
