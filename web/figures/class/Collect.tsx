import type { TargetedEvent } from "preact";
import { useId } from "preact/hooks";
import { type RefusedCode, read_class_codes } from "../../../wasm/api/boundary.ts";
import { count, plural } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { has_address } from "../../app/state/links.ts";
import { Button } from "../../ui/controls.tsx";
import { Note } from "../../ui/text.tsx";
import { Unsaved } from "../../ui/Unsaved.tsx";
import { Code } from "./Code.tsx";
import { Rehearse } from "./Rehearse.tsx";
import { class_id, PASTED, paste, pasted_in, rules_in, rules_text } from "./record.ts";

// A left-to-right mark here keeps a code's digits in order. The reader of codes ignores it.
const AFTER_RIGHT_TO_LEFT_NAME = /(?<=[\u0590-\u08ff])(?=-[\dA-Z]{12})/g;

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
        {FAULTS[fault]} <Code code={code} />
      </li>
    ))}
  </ul>
);

export function Collect() {
  const app = useApp();
  const id = useId();
  const rules = rules_in(app);
  const text = pasted_in(app);
  const { entries, refused } = read_class_codes(text, rules);
  // A good code goes into the address at once. Other typing waits, or each key would be a step back.
  const take = ({ type, currentTarget: { value } }: TargetedEvent<HTMLTextAreaElement>) => {
    const good = read_class_codes(value, rules).entries.length;
    paste(app, rules, value, type === "change" || good !== entries.length);
  };
  const left_out = refused.length > 0 ? `, and ${count(refused.length)} left out` : "";
  return (
    <>
      <div class="control">
        <label for={id}>Paste the codes, with whatever text came around them</label>
        <textarea
          id={id}
          rows={9}
          spellcheck={false}
          value={text.replace(AFTER_RIGHT_TO_LEFT_NAME, "\u200e")}
          onInput={take}
          onChange={take}
        />
      </div>
      <p role="status">
        {entries.length + refused.length > 0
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
        {rules_text(rules)}. A code holds a setting and no score: this page trains every pick again.
      </Note>
      {!has_address(app) && <Unsaved of={PASTED} id={class_id(rules)} what="the codes" />}
    </>
  );
}
