import { useState } from "preact/hooks";
import {
  curve_ks,
  exact_curve,
  memo,
  type Outcome,
  type Scores,
  STORED,
} from "../../../wasm/api/boundary.ts";
import type { Point } from "../../plots/axes.tsx";
import { against_k } from "../../plots/curves.ts";
import { useProgress } from "../../plots/story/motion.ts";
import { Sketchpad } from "../../plots/story/Sketchpad.tsx";
import { Button } from "../../ui/controls.tsx";
import { useBets } from "./bets.ts";
import { Go, Stage, usePlay } from "./Stage.tsx";
import * as words from "./words/curve.tsx";
import { share } from "./words/numbers.tsx";

const SKETCHED_KS = [1, 2, 5, 10, 20, 50, 100, 200];
// As far above the blind pick as below it, so that the axis gives nothing away.
const REACH = 0.04;
const KEY_STEP = 0.0025;

const curve_of = (scores: Scores) => exact_curve(curve_ks(scores.trials.length), { scores });

export function Curve() {
  const curve = memo(curve_of, STORED);
  const [blind, widest] = [curve[0] as Outcome, curve.at(-1) as Outcome];
  const start = { step: 0, drawn: {} as Record<number, number> };
  const [{ step, drawn }, change, trail] = usePlay("curve", start);
  const is_open = step === 1;
  const { settle } = useBets();
  const [focused, set_focused] = useState<number>();
  const progress = useProgress(is_open, is_open ? 2000 : 0);

  // A point that has not been drawn stays level with the one before it.
  let level = blind.test;
  const sketch = SKETCHED_KS.map((k, point): Point => {
    level = drawn[point] ?? level;
    return [k, level];
  });
  const has_drawn = Object.keys(drawn).length > 0;
  const draw = (point: number, value: number) => change({ drawn: { ...drawn, [point]: value } });
  const sliders = sketch.map(
    ([k, value], point) =>
      point > 0 && (
        <input
          key={k}
          type="range"
          class="unseen"
          aria-label={`Your test score at K = ${k}`}
          aria-valuetext={share(value)}
          min={-REACH / KEY_STEP}
          max={REACH / KEY_STEP}
          value={Math.round((value - blind.test) / KEY_STEP)}
          onInput={(event) =>
            draw(point, blind.test + event.currentTarget.valueAsNumber * KEY_STEP)
          }
          onFocus={() => set_focused(point)}
          onBlur={() => set_focused(undefined)}
        />
      ),
  );
  const reveal = () => {
    if (has_drawn)
      settle("sketch", words.trend_to(blind, level) === words.trend_to(blind, widest.test));
    change({ step: 1 });
  };
  const rows = () => [
    ["K", "validation", "test"],
    ...curve.map(({ k, validation, test }) => [k, validation, test]),
  ];
  return (
    <Stage
      trail={trail}
      title="The average winner"
      summary={`Validation climbs from ${share(blind.validation)} at K = 1 to ${share(widest.validation)} at K = ${widest.k}. Test starts at ${share(blind.test)}${is_open ? ` and ends at ${share(widest.test)}` : ", and the rest is for you to sketch"}.`}
      known={is_open ? undefined : 2}
      data={rows}
      step={step}
      sentence={
        is_open
          ? words.revealed(blind, widest, has_drawn ? level : undefined)
          : words.invitation(blind)
      }
      asks={!is_open}
      moves={
        !is_open && (
          <>
            {sliders}
            <p class="keys">
              The up and down arrow keys move this point, and Tab goes to the next.
            </p>
            {has_drawn ? (
              <Go tone="test" to={reveal}>
                Show the real line
              </Go>
            ) : (
              <Button quiet on_press={reveal}>
                Just show me
              </Button>
            )}
          </>
        )
      }
      is_moving={progress < 1}
      again={is_open && (() => change(start))}
    >
      <Sketchpad
        span={[blind.test - REACH, blind.test + REACH]}
        validation={against_k(curve, "validation")}
        test={against_k(
          curve.filter(({ k }) => is_open && k <= widest.k ** progress),
          "test",
        )}
        sketch={sketch}
        sketch_label={has_drawn ? "your sketch" : is_open ? "" : "draw from left to right"}
        focused={focused}
        on_draw={is_open ? undefined : draw}
      />
    </Stage>
  );
}
