import { useId, useState } from "preact/hooks";
import { cv_results_csv } from "../../../wasm/api/boundary.ts";
import { message_of } from "../../../wasm/text/errors.ts";
import { useApp } from "../../app/state/app.ts";
import { read_value } from "../../app/state/schema.ts";
import { Button } from "../../ui/controls.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { download } from "../../ui/export.ts";
import { Aside, Problem, Verdict } from "../../ui/text.tsx";
import type { Searched } from "./holdout.ts";
import { OpenHoldout } from "./Looks.tsx";
import { WithStudy } from "./WithStudy.tsx";
import * as words from "./words.tsx";

function GridField() {
  const app = useApp();
  const id = useId();
  const in_use = app.state.grid.join(", ");
  const [draft, set_draft] = useState<{ text: string; over: string; problem?: string }>();
  if (!app.shows("grid")) return null;
  const current = draft?.over === in_use ? draft : undefined;
  const enter = (text: string) => {
    try {
      app.set({ grid: read_value("grid", text, app.state, "the grid") });
      set_draft(undefined);
    } catch (error) {
      set_draft({ text, over: in_use, problem: `${message_of(error)} It is still ${in_use}.` });
    }
  };
  return (
    <div class="control grid-field">
      <label for={id}>{words.GRID}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={current?.text ?? in_use}
        onInput={(event) => set_draft({ text: event.currentTarget.value, over: in_use })}
        onChange={(event) => enter(event.currentTarget.value)}
      />
      <Problem>{current?.problem}</Problem>
    </div>
  );
}

function GridTable({ grid }: Searched) {
  const { params, param_logit__C, ...scores } = grid.cv_results_;
  const rows = Object.entries(scores).map(([name, values]) => [name, ...(values as number[])]);
  return (
    <DataTable label="cv_results_" rows={[["logit__C", ...grid.logit__C.map(String)], ...rows]} />
  );
}

const save = ({ grid }: Searched) =>
  download("cv_results.csv", "text/csv", cv_results_csv(grid.cv_results_));

export const Grid = () => (
  <div class="stack grid-search">
    <Aside>
      <words.GridNote />
    </Aside>
    <GridField />
    <WithStudy
      leads={Boolean(useApp().state.figure)}
      entrant="grid"
      draw={({ searched }) => <GridTable {...searched} />}
    >
      {(shown) => (
        <>
          <Verdict>
            <words.GridVerdict {...shown} />
          </Verdict>
          <OpenHoldout {...shown} name={words.grid_look(shown.searched)} />
          <div>
            <Button quiet on_press={() => save(shown.searched)}>
              {words.SAVE_GRID}
            </Button>
          </div>
        </>
      )}
    </WithStudy>
  </div>
);
