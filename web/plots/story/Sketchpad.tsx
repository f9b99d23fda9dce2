import { useRef } from "preact/hooks";
import { percent } from "../../../wasm/text/format.ts";
import type { Axis, Point } from "../axes.tsx";
import { Frame, useScales } from "../Frame.tsx";
import { Band, Curve, LevelLine, Spot } from "../marks.tsx";
import { nearest, pointer_at } from "../pointer.ts";
import { useSize } from "./size.ts";

/** The axis of K in the story. */
export const k_axis = (most: number): Axis => ({
  label: "K, settings tried",
  log: true,
  include: [1, most],
  ticks: [1, 2, 5, 10, 20, 50, 100, 200],
});

interface PadProps {
  /** It starts at the blind pick's score, which is given. */
  sketch: Point[];
  /** The point of the sketch that has the keyboard's focus. */
  focused: number | undefined;
  on_draw(point: number, value: number): void;
}

// How far a finger goes sideways before it draws, in pixels.
const SIDEWAYS = 8;

/** A mouse draws at once. A finger draws by a tap or once it moves sideways, so it can still scroll. */
function Pad({ sketch, focused, on_draw }: PadProps) {
  const { x, y, width } = useScales();
  const stroke = useRef<{ x: number; y: number; is_drawing: boolean }>(null);
  const draw = (event: MouseEvent) => {
    const point = nearest(event, sketch.keys(), (at) => ({ cx: x((sketch[at] as Point)[0]) }));
    if (point) on_draw(point, y.invert(Math.max(y.to, Math.min(y.from, pointer_at(event).y))));
  };
  const begin = (event: PointerEvent) => {
    (event.currentTarget as SVGElement).setPointerCapture(event.pointerId);
    stroke.current = { x: event.x, y: event.y, is_drawing: event.pointerType === "mouse" };
  };
  const move = (event: PointerEvent) => {
    const from = stroke.current;
    if (!from || event.buttons === 0) return;
    from.is_drawing ||= Math.abs(event.x - from.x) > Math.max(SIDEWAYS, Math.abs(event.y - from.y));
    if (from.is_drawing) draw(event);
  };
  return (
    <>
      {sketch.map(
        ([k, value], point) =>
          point > 0 && (
            <circle
              key={k}
              class={`hollow ${point === focused ? "focused validation" : "ink"}`}
              cx={x(k)}
              cy={y(value)}
              r={point === focused ? 9 : 6}
            />
          ),
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has sliders for this */}
      <rect
        class="reach pad"
        {...{ x: x.from, y: y.to, width: width - x.from, height: y.from - y.to }}
        onPointerDown={begin}
        onPointerMove={move}
        onClick={draw}
      />
    </>
  );
}

interface SketchpadProps extends Omit<PadProps, "on_draw"> {
  /** The lowest and highest score that can be drawn. */
  span: [number, number];
  validation: Point[];
  /** As much of the true curve as has been revealed. */
  test: Point[];
  /** Empty where there is no sketch to show. */
  sketch_label: string;
  on_draw: PadProps["on_draw"] | undefined;
}

/** The validation curve, the reader's guess at the test curve, and then the real one. */
export function Sketchpad({ span, validation, test, sketch, on_draw, ...props }: SketchpadProps) {
  const [most, promised] = validation.at(-1) as Point;
  const [, guess] = sketch.at(-1) as Point;
  const [, blind] = sketch[0] as Point;
  const truth = test.at(-1)?.[0] === most ? test.at(-1)?.[1] : undefined;
  const room = (span[1] - span[0]) / 8;
  const is_clear = (of = Number.NaN) => !(Math.abs(guess - of) < room);
  return (
    <Frame
      x={k_axis(most)}
      y={{ label: "the winner’s score", include: span, format: (share) => percent(share) }}
      height={useSize().height}
    >
      <LevelLine label="blind pick" y={blind} />
      {truth && props.sketch_label && <Band edges={[sketch, test]} tone="test" />}
      <Curve points={validation} tone="validation" label="validation" />
      {props.sketch_label && (
        <Curve
          points={sketch}
          tone="ink"
          look="dashed"
          label={is_clear(truth) ? props.sketch_label : ""}
          side={is_clear(promised) && guess > blind ? "above" : "below"}
        />
      )}
      <Curve points={test} tone="test" label={truth ? "test" : ""} side="below" />
      <Spot at={[1, blind]} tone="test" radius={6} />
      {on_draw && <Pad {...{ sketch, on_draw }} focused={props.focused} />}
    </Frame>
  );
}
