import { useId, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../wasm/api/boundary.ts";
import { message_of } from "../../wasm/text/errors.ts";
import { useApp } from "../app/state/app.ts";
import { read_value } from "../app/state/schema.ts";
import { Problem } from "./text.tsx";

/** A name that the link keeps. The field holds it as typed, and the link holds it tidied. */
export function TextField(props: {
  param: "student" | "class_word";
  label: string;
  /** With these two, a record holds the name in place of `param`. */
  value?: string;
  on_change?(value: string, settled: boolean): void;
}) {
  const app = useApp();
  const { param, label, value: held = app.state[param] } = props;
  const { on_change = (value, settled) => app.set({ [param]: value }, settled) } = props;
  const id = useId();
  const [draft, set_draft] = useState<{ text: string; value: string; problem?: string }>();
  if (!app.shows(param)) return null;
  const current = draft?.value === held ? draft : undefined;
  const take = (settled: boolean) => (event: { currentTarget: HTMLInputElement }) => {
    const text = event.currentTarget.value;
    try {
      const value = read_value(param, text, app.state, `“${label}”`);
      set_draft({ text, value });
      on_change(value, settled);
    } catch (error) {
      set_draft({ text, value: held, problem: message_of(error) });
    }
  };
  return (
    <div class="control">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete={param === "student" ? "name" : "off"}
        spellcheck={false}
        maxLength={LONGEST_NAME}
        value={current?.text ?? held}
        onInput={take(false)}
        onChange={take(true)}
      />
      <Problem>{current?.problem}</Problem>
    </div>
  );
}
