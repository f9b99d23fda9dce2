interface DialProps {
  label: string;
  /** The place of the value, from 0 to `last`. */
  place: number;
  last: number;
  text: string;
  on_move(place: number): void;
}

/** A slider among a stage's moves. */
export const Dial = ({ label, place, last, text, on_move }: DialProps) => (
  <label class="dial" style={{ flexBasis: "100%" }}>
    <span style={{ flexShrink: 0 }}>{label}</span>
    <input
      type="range"
      min={0}
      max={last}
      value={place}
      style={{ "--filled": `${(100 * place) / last}%` }}
      aria-valuetext={text}
      onInput={(event) => on_move(event.currentTarget.valueAsNumber)}
    />
  </label>
);
