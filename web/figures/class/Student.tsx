import { useState } from "preact/hooks";
import {
  CLASS_STOPS,
  class_code,
  class_setting,
  dealt_settings,
  type TreeSetting,
} from "../../../wasm/api/boundary.ts";
import { plural } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { has_address } from "../../app/state/links.ts";
import { read_try } from "../../app/state/tries.ts";
import { record } from "../../app/state/work/records.ts";
import { class_key, type Round } from "../../app/state/work/types.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Button } from "../../ui/controls.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Note, Verdict } from "../../ui/text.tsx";
import {
  add_try,
  commit_tries,
  is_committed,
  place_among,
  round_on,
  start_again,
} from "../train/hand.ts";
import { Training, UnsavedWork } from "../train/TrainControls.tsx";
import { type Trained, useTrained } from "../train/trained.ts";
import { SettingSliders, setting_in, TriesFigure } from "../train/tries.tsx";
import { TriesVerdict } from "../train/words.tsx";
import { Code } from "./Code.tsx";
import { rules_in, rules_text } from "./record.ts";

function Trying({ round, trained }: { round: Round; trained: Trained }) {
  const app = useApp();
  const rules = rules_in(app);
  const left = rules.tries - round.tries.length;
  const is_new = (setting: TreeSetting) => place_among(round, setting) < 0;
  const own = class_setting(setting_in(app.state));
  const dealt = dealt_settings(app.state.student, rules).find(is_new);
  const attempt = (setting?: TreeSetting) => setting && add_try(app, round, setting, false);
  return (
    <>
      <SettingSliders stops={CLASS_STOPS} />
      <div class="row wrap actions">
        <Button
          primary={left > 0}
          disabled={left <= 0 || !is_new(own)}
          on_press={() => attempt(own)}
        >
          Try this setting
        </Button>
        <Button disabled={left <= 0 || !dealt} on_press={() => attempt(dealt)}>
          Try a random one
        </Button>
        <span class="note" role="status">
          {left === 1 ? "1 try" : `${Math.max(0, left)} tries`} left
          {left > 0 && !is_new(own) && ". Move a slider for a new setting."}
        </span>
        <Training task={trained.task} resume={trained.resume} what="tries" />
      </div>
    </>
  );
}

function HandIn({ round, picked }: { round: Round; picked: number }) {
  const app = useApp();
  const setting = read_try(round.tries[picked] as string);
  const entry = { name: app.state.student, setting, tries: round.tries.length };
  const code = class_code(entry, rules_in(app));
  return (
    <div class="card stack">
      <h3>Send this code to your teacher</h3>
      <div class="row wrap">
        <Code look="snippet class-code" code={code} />
        <CopyButton label="Copy the code" text={code} />
      </div>
      <Note>
        It holds your name and your pick out of {plural(entry.tries, "setting")}. The test stays
        shut until your teacher opens it for the whole class.
      </Note>
    </div>
  );
}

/** A link with no name, in a tab where somebody has played: it may be them, or the next student. */
function WhoPlays({ round }: { round: Round }) {
  const app = useApp();
  return (
    <div class="banner row wrap">
      <span>
        <bdi>{round.player}</bdi> has played this class here.
      </span>
      <Button on_press={() => app.set({ student: round.player })}>That is me</Button>
      <Button on_press={() => start_again(app, round)}>Start as somebody else</Button>
    </div>
  );
}

export function Student() {
  const app = useApp();
  const { student } = app.state;
  const rules = rules_in(app);
  const held = round_on(app, rules.data, class_key(rules.tries, rules.word));
  const round = { ...held, player: student };
  const trained = useTrained(round);
  const { so_far, all } = trained;
  const [is_typing, set_typing] = useState(false);
  const rename = (name: string, settled: boolean) => {
    set_typing(!settled);
    if (name && settled && held.tries.length > 0)
      record(app, { ...held, player: name }, { student: name });
    else app.set({ student: name }, settled);
  };
  if (held.player && !student && !is_typing) return <WhoPlays round={held} />;
  return (
    <>
      <p>
        {rules_text(rules)}. Find the best setting that you can on validation, and commit to it.
      </p>
      <TextField param="student" label="Your name, as the class will see it" on_change={rename} />
      {!student ? (
        <p class="empty" data-grows={430}>
          Type your name to begin.
        </p>
      ) : (
        <>
          {is_committed(round) ? (
            <Training task={trained.task} resume={trained.resume} what="tries" />
          ) : (
            <Trying round={round} trained={trained} />
          )}
          <TriesFigure round={round} trained={trained} is_open={false} />
          <Verdict>{so_far && <TriesVerdict {...so_far} is_open={false} />}</Verdict>
          {so_far && !is_committed(round) && (
            <div class="row wrap">
              <Button
                primary={round.tries.length >= rules.tries}
                disabled={!all}
                on_press={() => commit_tries(app, round)}
              >
                Commit to try {so_far.picked + 1}
              </Button>
              <Note>Press a dot to pick another. Committing ends your tries.</Note>
            </div>
          )}
          {all && is_committed(round) && <HandIn round={round} picked={all.picked} />}
          {!has_address(app) && <UnsavedWork />}
        </>
      )}
    </>
  );
}
