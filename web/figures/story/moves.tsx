// The sliders among a reader's moves.

import type { Tone } from "../../ui/text.tsx";

interface RangeProps {
  label: string;
  /** The value in words. */
  text: string;
  /** A whole number from `least`, by default 0, to `most`. */
  value: number;
  least?: number;
  most: number;
  set(to: number): void;
}

const Range = (props: RangeProps & { class?: string }) => (
  <input
    type="range"
    class={props.class}
    aria-label={props.label}
    aria-valuetext={props.text}
    min={props.least ?? 0}
    max={props.most}
    value={props.value}
    onInput={(event) => props.set(event.currentTarget.valueAsNumber)}
  />
);

export const Dial = (props: RangeProps & { tone?: Tone }) => (
  <div class={`dial ${props.tone ?? "ink"}`}>
    <b aria-hidden="true">{props.label}</b>
    <Range {...props} />
  </div>
);

/** What a tap on the picture chooses, for the keyboard. */
export const ByArrowKeys = (props: RangeProps) => (
  <>
    <Range {...props} class="unseen" />
    <p class="keys">The arrow keys change your choice.</p>
  </>
);
