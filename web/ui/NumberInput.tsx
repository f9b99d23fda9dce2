import { useState } from "preact/hooks";

// The largest seed has this many.
const MOST_DIGITS = 16;
const GROUPED_DIGITS = /^\s*[1-9]\d{0,2}(,\d{3})+\s*$/;

/** Holds what is typed until it is entered, and then shows `value`, the one in use, again. */
export function NumberInput(props: {
  value: string;
  on_enter(text: string): void;
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
}) {
  const { value, on_enter, ...names } = props;
  const [typed, set_typed] = useState<string>();
  return (
    <input
      {...names}
      type="text"
      inputMode="decimal"
      autocomplete="off"
      class="number"
      style={{ minWidth: `calc(${Math.min(MOST_DIGITS, (typed ?? value).length)}ch + 1.6em)` }}
      value={typed ?? value}
      onInput={(event) => set_typed(event.currentTarget.value)}
      onChange={({ currentTarget: { value: text } }) => {
        set_typed(undefined);
        on_enter(GROUPED_DIGITS.test(text) ? text.replaceAll(",", "") : text);
      }}
    />
  );
}
