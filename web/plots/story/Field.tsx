import { useMemo } from "preact/hooks";
import { percent } from "../../../wasm/text/format.ts";
import { Frame, useScales } from "../Frame.tsx";
import { heaped } from "../heap.ts";
import { Caption, LevelLine } from "../marks.tsx";
import { nearest } from "../pointer.ts";
import { Arrow, Padlock } from "./drawings.tsx";
import { mix, phase } from "./motion.ts";
import { useSize } from "./size.ts";

// The height of the band that stands for the locked test.
const LOCKED = 48;

interface FieldProps {
  validation: number[];
  test: number[];
  /** How many have been tried. */
  tried: number;
  pick: number;
  label: string;
  median: number;
  /** From 0, with the test locked, to 1. */
  opened: number;
  on_pick?: ((index: number) => void) | undefined;
}

/** Settings heaped on the validation axis. Opened, each rises to its promise, then goes to its test. */
export function Field(props: FieldProps) {
  const axis = { padding: 0.06, format: (share: number) => percent(share) };
  // While the test is locked, height is only how the dots pile up, so there is no axis for it.
  const upward = props.opened > 0.1 ? { label: "test score" } : { label: "", ticks: [] };
  return (
    <Frame
      x={{
        ...axis,
        label: "validation score",
        include: props.validation,
        ticks: [0.69, 0.7, 0.71],
      }}
      y={{ ...axis, ...upward, include: props.test }}
      height={useSize().height}
      margin={{ left: 38, right: 4 }}
    >
      <Dots {...props} />
    </Frame>
  );
}

function Dots(props: FieldProps) {
  const { validation, test, tried, pick, opened, on_pick } = props;
  const { x, y, width, height } = useScales();
  const radius = Math.sqrt(width * (height - 110)) / 72;
  const heights = useMemo(() => heaped(validation.map(x), 2 * radius + 0.5), [validation, x.key]);
  const [rise, fall] = [phase(opened, 0.1, 0.42), phase(opened, 0.55, 1)];
  const at = (index: number) => {
    const rest = y.from - (heights[index] as number);
    const promised = mix(rest, y(validation[index] as number), rise);
    return {
      cx: x(validation[index] as number),
      cy: mix(promised, y(test[index] as number), fall),
    };
  };
  const shown = validation.slice(0, tried).map((_, index) => index);
  const point = (event: MouseEvent) => on_pick?.(nearest(event, shown, at) ?? pick);
  const spot = at(pick);
  const promise = y(validation[pick] as number);
  const flag = y.from - Math.max(20, ...heights.slice(0, shown.length));
  const label = (text: string, tone: "validation" | "test", level: number, is_below: boolean) => (
    <Caption
      {...{ text, tone }}
      at={[validation[pick] as number, y.invert(level)]}
      side={is_below ? "below" : "above"}
    />
  );
  return (
    <>
      {rise < 1 && (
        <g opacity={1 - rise}>
          <rect class="wash test" width={width} height={LOCKED} rx={8} />
          <Padlock x={width / 2 - 66} y={LOCKED / 2} open={phase(opened, 0, 0.2)} />
          <text class="named test" x={width / 2 - 44} y={LOCKED / 2 + 6}>
            The test is locked
          </text>
        </g>
      )}
      {shown.map((index) => (
        <circle key={index} class="setting grain validation" {...at(index)} r={radius} />
      ))}
      {opened === 0 && <path class="arrow validation" d={`M${spot.cx},${flag - 8}V${spot.cy}`} />}
      {fall > 0 && (
        <>
          <g opacity={fall}>
            <LevelLine label="middle" y={props.median} side="above" />
          </g>
          <Arrow
            class="test bold"
            from={[spot.cx, promise]}
            to={[spot.cx, spot.cy + Math.sign(promise - spot.cy) * 9]}
          />
          <circle class="hollow validation" cx={spot.cx} cy={promise} r={6} />
          {label("promised", "validation", promise, spot.cy < promise)}
        </>
      )}
      <circle class={`spot ${fall > 0 ? "test" : "validation"}`} {...spot} r={radius + 4} />
      {opened % 1 === 0 &&
        label(
          props.label,
          opened ? "test" : "validation",
          opened ? spot.cy : flag,
          opened > 0 && spot.cy >= promise,
        )}
      {on_pick && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a slider for this
        <rect class="reach tap" width={width} height={height} onClick={point} />
      )}
    </>
  );
}
