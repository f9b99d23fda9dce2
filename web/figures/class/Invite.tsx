import { range } from "d3-array";
import { MOST_TRIES } from "../../../wasm/api/boundary.ts";
import { plural } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import type { DataName } from "../../app/state/recipe.ts";
import { Button, Controls, Select } from "../../ui/controls.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Note } from "../../ui/text.tsx";
import { about_data } from "../train/data-words.ts";
import { Handout } from "./Handout.tsx";
import { Rehearse } from "./Rehearse.tsx";
import { CLASS_DATA, change_rules, class_in } from "./record.ts";

const TRIES = range(1, MOST_TRIES + 1).map((tries) => [`${tries}`, `${tries}`] as const);

export function Invite() {
  const app = useApp();
  const { rules, entries, is_rehearsal } = class_in(app);
  const { word, data, tries } = rules;
  return (
    <>
      <p class="off-stage">
        Each student tunes a model with the test locked, and sends you a short code. You paste the
        codes, crown the champion on validation, and then open the test in front of everybody.
      </p>
      <Controls>
        <TextField
          param="class_word"
          label="A word for this class"
          value={word}
          on_change={(word, settled) => change_rules(app, { word }, settled)}
        />
        {app.shows("data") && (
          <Select
            label="Data"
            value={data}
            options={CLASS_DATA.map((name) => [name, about_data(name).title])}
            on_change={(name) => change_rules(app, { data: name as DataName })}
          />
        )}
        {app.shows("class_tries") && (
          <Select
            label="Tries each"
            value={`${tries}`}
            options={TRIES}
            on_change={(text) => change_rules(app, { tries: Number(text) })}
          />
        )}
      </Controls>
      {entries.length > 0 && !is_rehearsal && (
        <Note>
          This class has {plural(entries.length, "code")}. Other rules start another class, and
          these rules bring this one back.
        </Note>
      )}
      <Handout
        state={{ figure: "class", class_step: "play", class_word: word, data, class_tries: tries }}
      />
      <div class="row wrap actions">
        <Button primary on_press={() => app.set({ class_step: "collect" })}>
          Collect the codes
        </Button>
        <Rehearse />
      </div>
    </>
  );
}
