// What the story's figures share: a picture, the sentence about it, and the reader's next move.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";

import { Plot } from "../../plots/Plot.tsx";
import { Button } from "../../ui/controls.tsx";
import type { Cell } from "../../ui/export.ts";
import { Verdict } from "../../ui/text.tsx";

const PLAYS = kept({});

/** The way on from a figure that has been played to its end. A lone figure has none. */
export const WayOn = createContext<ComponentChildren>(null);

/** How far the reader has come in a figure. It outlives the view, and is not in the link. */
export function usePlay<Play extends object>(figure: string, start: Play) {
  const [changed, keep] = useApp().kept(PLAYS, figure);
  const play = { ...start, ...changed };
  const change = (changes: Partial<Play>) => keep({ ...play, ...changes });
  return [play, change] as const;
}

interface Turn {
  sentence: ComponentChildren;
  /** The sentence sets a bet or a task, and gives no answer. */
  asks?: boolean;
  moves?: ComponentChildren;
}

export type Step = Turn & { title: string };

interface StageProps extends Turn {
  step: number | string;
  /** While the picture moves toward an answer, the sentence and the moves wait for it. */
  is_moving?: boolean;
  /** Given once the figure has been played to its end. */
  again?: (() => void) | false;
  /** The moves stand on the picture, where they are in sight without scrolling. */
  is_opening?: boolean;
}

// What the row of moves adds to a 720 px column once it leaves the picture, in pixels.
const MOVES_HEIGHT = 55;

const MOVES = ".quiz, .moves";

/** After each move the whole stage comes into sight, and a focus that was lost with its button returns. */
function useMovesFollowed() {
  const stage = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!pressed.current) return;
    const first = stage.current?.querySelector<HTMLElement>(`:is(${MOVES}) :is(button, input)`);
    if (!pressed.current.isConnected) first?.focus({ preventScroll: true });
    pressed.current = null;
    stage.current?.scrollIntoView({ block: "nearest" });
  });
  return { stage, pressed };
}

export function Scenery(props: StageProps & { children: ComponentChildren }) {
  const { step, is_moving, again } = props;
  const way_on = useContext(WayOn);
  const { stage, pressed } = useMovesFollowed();
  const press = (event: Event) => {
    const button = (event.target as Element).closest(`:is(${MOVES}) button`);
    // A second press must not answer a question that has not been asked yet.
    if (button && is_moving) event.stopPropagation();
    else pressed.current = button;
  };
  return (
    <div
      ref={stage}
      onClickCapture={press}
      data-grows={props.is_opening ? MOVES_HEIGHT : undefined}
      class={`stage ${is_moving ? "moving" : ""} ${props.is_opening ? "opening" : ""}`}
    >
      {props.children}
      <div class="telling">
        <Verdict asks={props.asks}>
          {!is_moving && <span key={step}>{props.sentence}</span>}
        </Verdict>
      </div>
      <div class="moves">
        {props.moves}
        {again && way_on}
        {again && (
          <Button quiet on_press={again}>
            Start again
          </Button>
        )}
      </div>
    </div>
  );
}

interface Picture {
  title: string;
  summary: string;
  data(): Cell[][];
  /** How many of the data's columns the reader may see yet; by default all. */
  known?: number | undefined;
  children: ComponentChildren;
}

export const Stage = ({ data, known, ...props }: StageProps & Picture) => (
  <Scenery {...props}>
    <Plot {...props} data={() => data().map((row) => row.slice(0, known))} />
  </Scenery>
);

export const Go = (props: { to(): void; children: ComponentChildren }) => (
  <Button primary on_press={props.to}>
    {props.children}
  </Button>
);

/** The place of the option that the reader bet on, or null where they would not bet. */
export type Wager = number | null;

export const Bet = ({ options, on_bet }: { options: string[]; on_bet(bet: Wager): void }) => (
  <fieldset class="bet" aria-label="Your bet">
    {options.map((option, place) => (
      <Button key={option} on_press={() => on_bet(place)}>
        {option}
      </Button>
    ))}
    <Button quiet on_press={() => on_bet(null)}>
      Just show me
    </Button>
  </fieldset>
);

export const Called = ({ bet, truth }: { bet: Wager; truth: number }) =>
  bet !== null && (
    <>
      <span class={`called ${bet === truth ? "won" : ""}`}>
        {bet === truth ? "You called it" : "Not this time"}
        <span class="unseen">.</span>
      </span>{" "}
    </>
  );
