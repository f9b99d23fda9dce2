import { score } from "../../../wasm/text/format.ts";
import { Button } from "../../ui/controls.tsx";
import { Note, Toned } from "../../ui/text.tsx";
import { Unsaved } from "../../ui/Unsaved.tsx";
import { LOOKS } from "./holdout.ts";
import type { Shown } from "./WithStudy.tsx";
import * as words from "./words.tsx";

/** The button stays once it is pressed, so that the keyboard's focus does too. */
export function OpenHoldout(props: Shown & { name: string; primary?: boolean }) {
  const { holdout, opened, is_busy, name, primary = false } = props;
  return (
    <div class="row wrap holdout" data-looks={holdout.looks.length} data-open={Boolean(opened)}>
      <Button
        primary={primary && !opened}
        disabled={is_busy || Boolean(opened)}
        on_press={() => holdout.open(name)}
      >
        {opened ? words.opened_text(holdout.place) : words.OPEN}
      </Button>
      <Note>{words.looks_text(holdout.looks.length)}</Note>
    </div>
  );
}

/** Every look at this market's holdout, once there is one to show besides the present. */
export function Looks({ holdout: { looks, place }, market }: Shown) {
  if (looks.length === 0 || (looks.length === 1 && place === 0)) return null;
  return (
    <div class="looks stack">
      <ol aria-label={words.LOOKS}>
        {looks.map(({ name, validation, holdout }, at) => (
          <li key={at} aria-current={at === place}>
            {name}: <Toned tone="validation">{score(validation, 3)}</Toned>, {words.THEN}{" "}
            <Toned tone="test">{score(holdout, 3)}</Toned>
          </li>
        ))}
      </ol>
      <Note>{words.looks_warning(looks.length)}</Note>
      <Unsaved of={LOOKS} id={market} what={words.THE_COUNT} />
    </div>
  );
}
