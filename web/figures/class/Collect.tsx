import { useId } from "preact/hooks";
import {
  find_class_codes,
  type RefusedCode,
  read_class_codes,
} from "../../../wasm/api/boundary.ts";
import { count, plural } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";
import { Button } from "../../ui/controls.tsx";
import { Note } from "../../ui/text.tsx";
import { Rehearse } from "./Rehearse.tsx";
import { rules_in, rules_text } from "./rules.ts";

const PASTED = kept({ text: "", codes: "" });

const FAULTS: Record<RefusedCode["fault"], string> = {
  damaged: "is damaged. Ask for it again.",
  other_version: "is from another version of this page.",
  other_class: "is for another class: its word, data or number of tries differs.",
  repeated: "is there more than once, and counts once.",
  second: "is a second pick under that name. The first one counts.",
};

const Refusals = ({ refused }: { refused: RefusedCode[] }) => (
  <ul class="refusals">
    {refused.map(({ code, name, fault }, place) => (
      <li key={place}>
        {name ? (
          <>
            The code of <bdi>{name}</bdi>
          </>
        ) : (
          "A code"
        )}{" "}
        {FAULTS[fault]} <code>{code}</code>
      </li>
    ))}
  </ul>
);

export function Collect() {
  const app = useApp();
  const id = useId();
  const { codes } = app.state;
  // The link keeps the codes alone, and not the chat around them.
  const [pasted, keep] = app.kept(PASTED);
  const take = (settled: boolean) => (event: { currentTarget: HTMLTextAreaElement }) => {
    const text = event.currentTarget.value;
    const found = find_class_codes(text).join();
    keep({ text, codes: found });
    app.set({ codes: found }, settled);
  };
  const text = pasted.codes === codes ? pasted.text : codes.replaceAll(",", "\n");
  const { entries, refused } = read_class_codes(codes, rules_in(app.state));
  const left_out = refused.length > 0 ? `, and ${count(refused.length)} left out` : "";
  return (
    <>
      <div class="control">
        <label for={id}>Paste the codes, with whatever text came around them</label>
        <textarea
          id={id}
          rows={9}
          spellcheck={false}
          value={text}
          onInput={take(false)}
          onChange={take(true)}
        />
      </div>
      <p role="status">
        {codes
          ? `${plural(entries.length, "good code")}${left_out}.`
          : text.trim() && "There is no code in this text. A code begins with WC1."}
      </p>
      {refused.length > 0 && <Refusals refused={refused} />}
      <div class="row wrap actions">
        <Button
          primary
          disabled={entries.length === 0}
          on_press={() => app.set({ class_step: "validation" })}
        >
          Judge the class
        </Button>
        <Rehearse />
      </div>
      <Note>
        {rules_text(app.state)}. A code holds a setting and no score: this page trains every pick
        again.
      </Note>
    </>
  );
}
