import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";
import { is_on_this_machine, ONLY_HERE } from "../../app/state/links.ts";
import { type State, to_hash } from "../../app/state/schema.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Button, Options } from "../../ui/controls.tsx";
import { Note } from "../../ui/text.tsx";
import { carried } from "./carried.ts";
import type { Choosing } from "./checks.tsx";
import { COLUMN, Preview } from "./Preview.tsx";
import type { PanelProps } from "./panel-props.ts";
import { iframe_snippet, script_snippet } from "./snippets.ts";

const CHOICES = kept<Partial<State>>({});

const THEMES = { auto: "The reader’s", light: "Light", dark: "Dark" };
// For a sentence that runs to another line as the numbers change.
const SPARE_HEIGHT = 30;

const Snippet = ({ kind, code, use }: { kind: string; code: string; use: string }) => (
  <div class="row wrap">
    <code class="snippet">{code}</code>
    <CopyButton label={`Copy the ${kind} code`} text={code} />
    <Note>{use}</Note>
  </div>
);

/** The code that embeds what is on screen, with a teacher's choices laid over it. */
export function EmbedPanel(props: PanelProps & { Choices: FunctionComponent<Choosing> }) {
  const { name, on_close, Choices } = props;
  const app = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  const [height, set_height] = useState(0);
  const [choices, keep] = app.kept(CHOICES, name);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { state: shared, notes } = carried(app, name);
  const state = { ...shared, ...choices };
  const choose = (changes: Partial<State>) => keep({ ...choices, ...changes });
  if (is_on_this_machine()) notes.push(ONLY_HERE);
  return (
    <dialog ref={dialog} class="embed" aria-label="Embed" onClose={on_close}>
      <div class="row">
        <h3>Put this {name ? "figure" : "page"} in your course</h3>
        <Button on_press={() => dialog.current?.close()}>Close</Button>
      </div>
      <div class="embed-body">
        <div class="stack">
          <Choices state={state} choose={choose} />
          <Options
            label="Theme"
            value={state.theme}
            options={THEMES}
            on_change={(theme) => choose({ theme })}
          />
          {notes.map((note) => (
            <p key={note} class="caution">
              {note}
            </p>
          ))}
          <Snippet
            kind="iframe"
            code={iframe_snippet(state, height + SPARE_HEIGHT)}
            use="For Canvas, Moodle and Jupyter. If the figure grows, or the column is narrower, the frame scrolls."
          />
          <Snippet
            kind="script"
            code={script_snippet(state)}
            use="For a page of your own. It always takes the height that it needs."
          />
        </div>
        <div class="stack">
          <Note>
            What students first see, in a column of {COLUMN} px. The controls carry over as you set
            them, but not your bets, picks or typing.
          </Note>
          <Preview
            link={to_hash(name ? { ...state, hide: [...state.hide, "embed"] } : state)}
            on_height={set_height}
          />
        </div>
      </div>
    </dialog>
  );
}
