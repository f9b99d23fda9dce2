import { leastIndex } from "d3-array";
import { percent } from "../../../wasm/text/format.ts";
import type { Point, Scale } from "../axes.tsx";
import { Canvas } from "../Plot.tsx";
import { type KCurve, KCurves, trace } from "./KCurves.tsx";
import { useSize } from "./size.ts";

interface SketchpadProps {
  /** The lowest and highest score that can be drawn. */
  span: [number, number];
  validation: Point[];
  /** As much of the true curve as has been revealed. */
  test: Point[];
  /** It starts at the blind pick's score, which is given. */
  sketch: Point[];
  /** Empty where there is no sketch to show. */
  sketch_label: string;
  /** The point of the sketch that has the keyboard's focus. */
  focused: number | undefined;
  on_draw?: ((point: number, value: number) => void) | undefined;
}

/** The validation curve, the reader's guess at the test curve, and then the real one. */
export function Sketchpad({ span, validation, test, sketch, on_draw, ...props }: SketchpadProps) {
  const { width, height } = useSize();
  const [most, promised] = validation.at(-1) as Point;
  const [, guess] = sketch.at(-1) as Point;
  const [, blind] = sketch[0] as Point;
  const truth = test.at(-1)?.[0] === most ? test.at(-1)?.[1] : undefined;
  const room = (span[1] - span[0]) / 8;
  const is_clear = (of = Number.NaN) => !(Math.abs(guess - of) < room);
  const drawn: KCurve = {
    label: is_clear(truth) ? props.sketch_label : "",
    tone: "ink",
    points: sketch,
    side: is_clear(promised) && guess > blind ? "above" : "below",
    look: "dashed",
  };
  const curves: KCurve[] = [
    { label: "validation", tone: "validation", points: validation, side: "above" },
  ];
  if (props.sketch_label) curves.push(drawn);
  if (test.length > 0)
    curves.push({ label: truth ? "test" : "", tone: "test", points: test, side: "below" });

  const draw = (x: Scale, y: Scale) => (event: PointerEvent) => {
    const pad = event.currentTarget as SVGElement;
    if (event.type === "pointerdown") pad.setPointerCapture(event.pointerId);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const box = pad.ownerSVGElement?.getBoundingClientRect() as DOMRect;
    const point = leastIndex(sketch, ([k]) => Math.abs(box.x + x(k) - event.clientX)) ?? 0;
    const share = Math.max(0, Math.min(1, (event.clientY - box.y - y.from) / (y.to - y.from)));
    if (point > 0) on_draw?.(point, span[0] + share * (span[1] - span[0]));
  };
  return (
    <Canvas height={height}>
      <KCurves
        {...{ width, height, most, curves }}
        y={{ label: "the winner’s score", include: span, format: (share) => percent(share) }}
        level={{ label: "blind pick", y: blind }}
      >
        {(x, y) => (
          <>
            {truth && props.sketch_label && (
              <path class="wash test" d={`M${trace([...sketch, ...test.toReversed()], x, y)}z`} />
            )}
            <circle class="spot test" cx={x(1)} cy={y(blind)} r={6} />
            {on_draw &&
              sketch.map(
                ([k, value], point) =>
                  point > 0 && (
                    <circle
                      key={k}
                      class={`hollow ${point === props.focused ? "focused validation" : "ink"}`}
                      cx={x(k)}
                      cy={y(value)}
                      r={point === props.focused ? 9 : 6}
                    />
                  ),
              )}
            {on_draw && (
              <rect
                class="reach pad"
                {...{ x: x.from, y: y.to, width: width - x.from, height: y.from - y.to }}
                onPointerDown={draw(x, y)}
                onPointerMove={draw(x, y)}
              />
            )}
          </>
        )}
      </KCurves>
    </Canvas>
  );
}
