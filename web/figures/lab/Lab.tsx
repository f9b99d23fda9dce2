import { useRef } from "preact/hooks";
import type { PriceSeries } from "../../../wasm/api/boundary.ts";
import {
  type LabKeyOptions,
  lab_key,
  lab_on,
  load_brent,
  memo,
  type Lab as Sheet,
} from "../../../wasm/api/boundary.ts";
import { count, iso_month } from "../../../wasm/text/format.ts";
import { answers_text, LAB_PARTS } from "../../../wasm/text/lab.ts";
import { useApp } from "../../app/state/app.ts";
import type { State } from "../../app/state/schema.ts";
import { Choice } from "../../ui/controls.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Disclosure, Note } from "../../ui/text.tsx";
import { assignment_word, ForTheTeacher } from "../class/ForTheTeacher.tsx";
import { Card } from "./Card.tsx";
import { NotebookButton } from "./NotebookButton.tsx";
import { Part } from "./Part.tsx";
import { marks_of } from "./work.ts";

function Parts({ lab }: { lab: Sheet }) {
  const app = useApp();
  const top = useRef<HTMLDivElement>(null);
  const { lab_part } = app.state;
  const { parts, points } = marks_of(app, lab);
  const numbered = parts.map(({ pass }, at) => [at + 1, `${at + 1}${pass ? " ✓" : ""}`]);
  const at = Number(lab_part) - 1;
  const next = () => {
    app.set({ lab_part: (at + 1 < parts.length ? `${at + 2}` : "card") as State["lab_part"] });
    // The button that was pressed goes, and on a phone the next task is a screen or two above it.
    top.current?.focus();
  };
  return (
    <>
      <div ref={top} tabIndex={-1} class="lab-parts">
        <Choice
          param="lab_part"
          label={`Parts: ${points}`}
          options={{ ...Object.fromEntries(numbered), card: "Card" }}
        />
      </div>
      {lab_part === "card" ? <Card lab={lab} /> : <Part key={at} lab={lab} at={at} next={next} />}
    </>
  );
}

const key_for = async (names: string[], options: LabKeyOptions) => [
  ["Student", "Seed", ...LAB_PARTS.map(({ title }, at) => `${at + 1}. ${title}`)],
  ...(await lab_key(names, options)).map((key) => [key.name, key.seed, ...answers_text(key)]),
];

function Lab({ brent }: { brent: PriceSeries }) {
  const app = useApp();
  const { student } = app.state;
  const word = assignment_word(app);
  const lab = student ? memo(lab_on, brent, student, word) : undefined;
  const month = (at: number) => iso_month(lab?.days.at(at) ?? 0);
  return (
    <>
      <ForTheTeacher
        figure="lab"
        key_for={key_for}
        more={(name) => <NotebookButton name={name} word={word} solved />}
      />
      <TextField param="student" label="Your name, as it is on the class list" />
      {lab ? (
        <>
          <Note>
            Your name gives the seed {lab.seed}, and {count(lab.prices.length)} daily oil prices
            from {month(0)} to {month(-1)}.
          </Note>
          <Parts lab={lab} />
          <Disclosure title="Do it in Jupyter instead">
            <p>
              The same lab with the real scikit-learn, on the same prices, gives the same numbers.
            </p>
            <div class="row wrap">
              <NotebookButton name={student} word={word} />
            </div>
          </Disclosure>
        </>
      ) : (
        <p class="empty" data-grows={860}>
          Search for a model that predicts the price of oil, and find out how much of its score is
          luck. Seven parts in Python check themselves. Type your name to get prices of your own.
        </p>
      )}
    </>
  );
}

export async function load_lab() {
  const brent = await load_brent();
  return () => <Lab brent={brent} />;
}
