import { useApp } from "../../app/state/app.ts";
import { type Kept, kept } from "../../app/state/kept.ts";

/** Each figure's steps so far, the latest first. */
const PLAYS = kept<object[]>([]);

/** The way that a reader has come through a figure, for its `Stage`. */
export interface Trail {
  is_at_start: boolean;
  /** Undoes the last step. Leave it out where a step cannot be taken back. */
  back?: (() => void) | undefined;
}

/**
 * How far the reader has come in a figure. It outlives the view, and is not in the link. A change
 * of `step` can be undone, and any other change amends the present step.
 */
export function usePlay<Play extends { step: number | string }>(figure: string, start: Play) {
  const [plays, keep] = useApp().kept(PLAYS as Kept<Play[]>, figure);
  const [play = start, ...earlier] = plays;
  const change = (changes: Partial<Play>) => {
    const next = { ...play, ...changes };
    if (next.step === start.step) keep([next]);
    else keep(next.step === play.step ? [next, ...earlier] : [next, play, ...earlier]);
  };
  const is_at_start = earlier.length === 0;
  const trail: Trail = { is_at_start, back: is_at_start ? undefined : () => keep(earlier) };
  return [play, change, trail] as const;
}
