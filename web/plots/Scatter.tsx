import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Axis, finite_range, type Level, MARGIN, text_width } from "./axes.tsx";
import { Frame, useScales } from "./Frame.tsx";
import { MarkLabel } from "./labels.tsx";
import { LevelLine } from "./marks.tsx";
import { nearest } from "./pointer.ts";

interface ScatterProps {
  x: Axis;
  y: Axis;
  /** One dot for each candidate. Keep the same lists from draw to draw while they do not change. */
  xs: number[];
  ys: number[];
  /** The candidates that stand out; by default, all. */
  drawn?: number[];
  /** Candidates to put a ring round, such as earlier winners. */
  ringed?: number[];
  winner?: number | null;
  winner_label?: string;
  levels?: Level[];
  /** A candidate in words: shown under the plot when its dot is pointed at or focused. */
  describe(index: number): string;
  /** Under the plot while no dot is pointed at. By default, the winner in those words. */
  caption?: string;
  on_pick?(index: number): void;
  height?: number;
}

// More dots than this are drawn as a few paths, which still darken where they overlap.
const MOST_CIRCLES = 300;
const LAYERS = 3;
// Beyond this many, the layers share their cells, or painting them would hold up the page.
const MOST_STACKED = 2000;
const CELL = 6;
const REACH = 24;
const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

/** A mark: one dot for each candidate. It is one stop for Tab, and the arrows go from dot to dot. */
function Dots(props: ScatterProps & { pointed: number | undefined; point(index?: number): void }) {
  const { xs, ys, drawn, winner, describe, pointed, point } = props;
  const { x, y, width, height } = useScales();
  const group = useRef<SVGGElement>(null);
  const at = (index: number) => ({ cx: x(xs[index] as number), cy: y(ys[index] as number) });

  const is_crowded = xs.length > MOST_CIRCLES;
  const { dots, stands_out, paths } = useMemo(() => {
    const marked = new Uint8Array(xs.length).fill(drawn ? 0 : 1);
    for (const index of drawn ?? []) marked[index] = 1;
    const stands_out = (index: number) => marked[index] === 1;
    // In a crowd, one dot stands for all of its layer that share its few pixels.
    const across = Math.ceil(width / CELL);
    const taken = new Uint8Array(2 * LAYERS * across * Math.ceil(height / CELL));
    const stacks = xs.length <= MOST_STACKED;
    const paths: string[] = Array(is_crowded ? 2 * LAYERS : 0).fill("");
    const dots = [];
    for (let index = 0; index < xs.length; index++) {
      const { cx, cy } = at(index);
      const lowest = Number(marked[index]) * LAYERS;
      const layer = lowest + (index % LAYERS);
      const cell = Math.floor(cy / CELL) * across + Math.floor(cx / CELL);
      const spot = 2 * LAYERS * cell + (stacks ? layer : lowest);
      if (!Number.isFinite(spot) || (is_crowded && taken[spot])) continue;
      taken[spot] = 1;
      dots.push(index);
      if (is_crowded) paths[layer] += `M${cx},${cy}h0`;
    }
    // Those that stand out are drawn last, so that no grey dot covers them.
    dots.sort((a, b) => Number(marked[a]) - Number(marked[b]));
    return { dots, stands_out, paths };
  }, [xs, ys, x.key, y.key, drawn]);

  const shown = winner == null || dots.includes(winner) ? dots : [...dots, winner];
  const current = pointed !== undefined && shown.includes(pointed) ? pointed : (winner ?? shown[0]);
  // In a crowd there is one circle, which keeps the focus as it goes from dot to dot.
  const circles = is_crowded ? shown.filter((index) => index === current) : shown;

  const under = (event: MouseEvent) => nearest(event, shown, at, REACH);
  const pick = (index: number | undefined) => {
    point(index);
    if (index !== undefined) props.on_pick?.(index);
  };
  const step = (event: KeyboardEvent) => {
    if (event.key === "Enter") pick(current);
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const order = shown.toSorted((a, b) => (xs[a] as number) - (xs[b] as number));
    const to = Math.max(0, Math.min(order.length - 1, order.indexOf(current as number) + by));
    point(order[to]);
    group.current?.querySelector<SVGElement>(`[data-dot="${order[to]}"]`)?.focus();
  };

  const crown = winner == null ? undefined : at(winner);
  const label = props.winner_label ?? "winner";
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the events of its dots */}
      <g
        ref={group}
        onPointerMove={(event) => point(under(event))}
        onPointerLeave={(event) => event.pointerType === "mouse" && point(undefined)}
        onClick={(event) => pick(under(event))}
        onKeyDown={step}
      >
        <rect class="reach" x={x.from} y={y.to} width={x.to - x.from} height={y.from - y.to} />
        {paths.map((d, layer) => (
          <path key={layer} class={layer < LAYERS ? "crowd" : "crowd drawn"} d={d} />
        ))}
        {circles.map((index) => (
          // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a dot is a picture that can be read
          <circle
            key={is_crowded ? "current" : index}
            data-dot={index}
            class={`dot ${stands_out(index) ? "drawn" : ""}`}
            {...at(index)}
            r={stands_out(index) ? 4.25 : 3.25}
            role="img"
            aria-label={describe(index)}
            tabindex={index === current ? 0 : -1}
            onFocus={() => point(index)}
            onBlur={() => point(undefined)}
          />
        ))}
      </g>
      {props.ringed?.map((index) => (
        <circle key={index} class="ring past" {...at(index)} r={7} />
      ))}
      {crown && (
        <>
          <line class="leader" x1={crown.cx} x2={crown.cx} y1={20} y2={crown.cy} />
          <circle class="spot test" {...crown} r={7} />
          <MarkLabel
            text={label}
            tone="test"
            anchor="end"
            x={Math.min(width, Math.max(crown.cx + 12, text_width(`${y.label}    ${label}`)))}
            y={14}
          />
        </>
      )}
      {current !== undefined && current === pointed && (
        <circle class="ring" {...at(current)} r={9} />
      )}
    </>
  );
}

/** Candidates by two scores, above a line that reads out the one pointed at. */
export function Scatter(props: ScatterProps) {
  const { xs, ys, winner, levels = [], describe } = props;
  const [pointed, point] = useState<number>();
  useEffect(() => point(undefined), [winner, xs]);
  const [across, up] = useMemo(() => [finite_range(xs), finite_range(ys)], [xs, ys]);
  const heights = [...up, ...levels.map((level) => level.y), ...(props.y.include ?? [])];
  // A level is named beside the plot, clear of the dots and of the axis's numbers.
  const right = Math.max(MARGIN.right, ...levels.map((level) => text_width(level.label) + 8));
  const resting = props.caption || (xs.length > 0 && describe(winner ?? 0));
  return (
    <>
      <Frame
        x={{ ...props.x, include: [...across, ...(props.x.include ?? [])], padding: 0.05 }}
        y={{ ...props.y, include: heights, padding: 0.07 }}
        height={props.height}
        margin={{ right }}
        has_focus_stops
      >
        {levels.map((level) => (
          <LevelLine key={level.label} {...level} side="beside" />
        ))}
        <Dots {...props} pointed={pointed} point={point} />
      </Frame>
      <p class="readout">
        {pointed !== undefined && pointed < xs.length ? describe(pointed) : resting}
      </p>
    </>
  );
}
