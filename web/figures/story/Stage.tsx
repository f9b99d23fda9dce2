// What the figures of both stories share: a picture, the sentence about it, and the next move.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Plot } from "../../plots/Plot.tsx";
import { Button } from "../../ui/controls.tsx";
import type { Cell } from "../../ui/export.ts";
import { type Tone, Verdict } from "../../ui/text.tsx";
import { type BetName, useBets } from "./bets.ts";
import type { Trail } from "./play.ts";

export { usePlay } from "./play.ts";

/** What a story adds to the figure of its chapter. A lone figure has none of it. */
export const InChapter = createContext<{
  /** Said before the first sentence, and gone after the first move. */
  lead_in?: ComponentChildren;
  /** Offered once the figure has been played to its end. */
  way_on?: ComponentChildren;
  embed?: ComponentChildren;
}>({});

interface Turn {
  sentence: ComponentChildren;
  /** The sentence sets a bet or a task, and gives no answer. */
  asks?: boolean;
  moves?: ComponentChildren;
}

export type Step = Turn & { title: string };

interface StageProps extends Turn {
  /** When it changes, the stage ignores presses for a moment. Keep it to allow quick presses. */
  step: number | string;
  trail: Trail;
  /** While the picture moves toward an answer, the sentence and the moves wait for it. */
  is_moving?: boolean;
  /** Given once the figure has been played to its end. */
  again?: (() => void) | false;
}

const DOUBLE_TAP_MS = 400;

/** False for as long as a press could be the second half of the double tap that led to this step. */
function useSettled(step: StageProps["step"]): boolean {
  const [settled, settle] = useState<typeof step>();
  useEffect(() => {
    const timer = setTimeout(() => settle(step), DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
      settle(undefined);
    };
  }, [step]);
  return settled === step;
}

/** After each move the whole stage comes into sight, and a focus that was lost with its button returns. */
function useMovesFollowed() {
  const stage = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!pressed.current) return;
    const first = stage.current?.querySelector<HTMLElement>(".moves :is(button, input)");
    if (!pressed.current.isConnected) first?.focus({ preventScroll: true });
    pressed.current = null;
    stage.current?.scrollIntoView({ block: "nearest" });
  });
  return { stage, pressed };
}

/** A stage with anything in the place of the picture. */
function Scenery(props: StageProps & { children: ComponentChildren }) {
  const { step, trail, is_moving, again } = props;
  const { lead_in, way_on, embed } = useContext(InChapter);
  const { stage, pressed } = useMovesFollowed();
  const [has_tools, show_tools] = useState(false);
  const is_ready = useSettled(step) && !is_moving;
  const press = (event: Event) => {
    const target = event.target as Element;
    if (!is_ready && target.closest(".moves button, svg")) event.stopPropagation();
    else pressed.current = target.closest(".moves button, .back, svg");
  };
  return (
    <div
      ref={stage}
      onClickCapture={press}
      class={`stage ${is_moving ? "moving" : ""} ${has_tools ? "with-tools" : ""}`}
      data-step={step}
    >
      <div class="stage-tools">
        {trail.back && (
          <button type="button" class="button quiet back" onClick={trail.back}>
            ← Back<span class="unseen"> one step</span>
          </button>
        )}
        <button
          type="button"
          class="button quiet more"
          aria-label="Tools"
          aria-expanded={has_tools}
          onClick={() => show_tools(!has_tools)}
        >
          •••
        </button>
      </div>
      {has_tools && embed && <div class="stage-embed">{embed}</div>}
      {props.children}
      <div class="telling">
        {trail.is_at_start && lead_in && <p class="lead-in">{lead_in}</p>}
        <Verdict asks={props.asks}>
          {!is_moving && <span key={step}>{props.sentence}</span>}
        </Verdict>
      </div>
      <fieldset class="moves" aria-label="Your move" aria-disabled={!is_ready}>
        {props.moves}
        {again && way_on}
        {again && (
          <Button quiet on_press={again}>
            Start again
          </Button>
        )}
      </fieldset>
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

/** The main move. It takes the colour of what it brings: the test, the wind or the hills. */
export const Go = (props: { to(): void; tone?: Tone; children: ComponentChildren }) => (
  <button
    type="button"
    class="button go"
    style={{ color: `var(--${props.tone ?? "ink"})` }}
    onClick={() => props.to()}
  >
    <span>{props.children}</span>
  </button>
);

/** The place of the option that the reader bet on, or null where they would not bet. */
export type Wager = number | null;

interface BetProps {
  options: string[];
  /** Its name on the reader's card, and the place of the option that is right. */
  settles?: [BetName, number];
  on_bet(bet: Wager): void;
}

export function Bet({ options, settles, on_bet }: BetProps) {
  const { settle } = useBets();
  const bet_on = (place: number) => {
    if (settles) settle(settles[0], place === settles[1]);
    on_bet(place);
  };
  return (
    <div class="bet">
      {options.map((option, place) => (
        <Button key={option} on_press={() => bet_on(place)}>
          {option}
        </Button>
      ))}
      <Button quiet on_press={() => on_bet(null)}>
        Just show me
      </Button>
    </div>
  );
}

export const Called = ({ bet, truth }: { bet: Wager; truth: number }) =>
  bet !== null && (
    <>
      <span class={`called ${bet === truth ? "won" : ""}`}>
        {bet === truth ? "You called it" : "Not this time"}
        <span class="unseen">.</span>
      </span>{" "}
    </>
  );
