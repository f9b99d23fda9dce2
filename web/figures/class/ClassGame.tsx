import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { Options } from "../../ui/controls.tsx";
import { Collect } from "./Collect.tsx";
import { Invite } from "./Invite.tsx";
import { Leaderboard } from "./Leaderboard.tsx";
import { rules_in, rules_link } from "./record.ts";
import { Student } from "./Student.tsx";

const STEPS = { invite: "1. Invite", collect: "2. Collect", validation: "3. Leaderboard" };

/** A class that tunes is one large search, and its champion is that search's winner. */
export function ClassGame() {
  const app = useApp();
  const { class_step: step, class_data, figure } = app.state;
  // Where Train is on offer too, the class takes data of its own before Train can change `data`.
  useLayoutEffect(() => {
    if (figure || class_data) return;
    app.state = { ...app.state, ...rules_link(rules_in(app)) };
  }, [app.state]);
  if (step === "play") return <Student />;
  return (
    <>
      {app.shows("class_step") && (
        <div class="class-steps">
          <Options
            label="The teacher’s steps"
            value={step === "test" ? "validation" : step}
            options={STEPS}
            on_change={(class_step) => app.set({ class_step })}
          />
        </div>
      )}
      {step === "invite" ? <Invite /> : step === "collect" ? <Collect /> : <Leaderboard />}
    </>
  );
}
