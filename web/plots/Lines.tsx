import { extent } from "d3-array";
import { Fragment } from "preact";
import type { Tone } from "../ui/text.tsx";
import { type Axis, type Level, MARGIN, type Point, text_width } from "./axes.tsx";
import { Frame, useScales } from "./Frame.tsx";
import { EndLabel, LEADER, MarkLabel, spread, type Wrapped, wrap } from "./labels.tsx";
import { Band, Curve, finite, LevelLine, type Look, Spot, Upright } from "./marks.tsx";
import { useWidth } from "./Plot.tsx";

export interface Series {
  /** Written at the line's end; leave it empty for none. */
  label: string;
  tone: Tone;
  points: Point[];
  look?: Look;
  /** The lower and upper edge of a band around the line. */
  band?: [Point[], Point[]];
}

interface LinesProps {
  x: Axis;
  y: Axis;
  series: Series[];
  levels?: Level[];
  /** A level that is only written, with its value, where drawing it would squash the curves. */
  baseline?: Level & { value: string };
  /** An upright line, with a dot at each of these heights. */
  marker?: { x: number; dots: { y: number; tone: Tone }[] };
  height?: number | undefined;
}

const NARROW_LABEL = 11;

/** The way to a height that is further from the others than half of their range. */
function side_beyond(height: number, others: number[]): "↑" | "↓" | undefined {
  const [low = height, high = height] = extent(others);
  const reach = (high - low) / 2;
  return height > high + reach ? "↑" : height < low - reach ? "↓" : undefined;
}

/** Where room is short the labels wrap, and those of thin lines, which would crowd the rest, go. */
function end_labels(series: Series[], levels: Level[], width: number): Wrapped[] {
  const ends = series.map((line) => ({ ...line, y: finite(line.points).at(-1)?.[1] }));
  const labels = [
    ...ends,
    ...levels.map((level) => ({ ...level, tone: "muted" as const, look: undefined })),
  ].flatMap(({ label, tone, look, y }) =>
    label && y !== undefined ? [{ text: label, tone, look, y }] : [],
  );
  const has_room = labels.every(({ text }) => text_width(text) + 10 < width * 0.3);
  return labels
    .filter(({ look }) => has_room || look !== "thin")
    .map((label) => ({
      ...label,
      lines: has_room ? [label.text] : wrap(label.text, NARROW_LABEL),
    }));
}

/** A mark: labels in the right margin, moved apart so that none covers another. */
function EndLabels({ labels }: { labels: Wrapped[] }) {
  const { x, y } = useScales();
  const placed = labels.map((label) => ({ ...label, y: y(label.y) }));
  return spread(placed, y.to, y.from - 4).map((label, index) => (
    <EndLabel key={index} {...label} x={x.to} />
  ));
}

/** Curves on axes that fit them, each named beside its end. */
export function Lines({ x, y, series, marker, baseline, height, ...props }: LinesProps) {
  const width = useWidth();
  const points = series.flatMap((line) => line.points.concat(...(line.band ?? [])));
  const heights = [...points.map(([, up]) => up), ...(props.levels ?? []).map((level) => level.y)];
  const beyond = baseline && side_beyond(baseline.y, heights);
  const levels = [...(props.levels ?? []), ...(baseline && !beyond ? [baseline] : [])];
  const labels = end_labels(series, levels, width);
  const reaches = labels.flatMap(({ lines }) => lines.map((text) => LEADER + text_width(text) + 9));
  const reached = heights.concat(
    levels.map((level) => level.y),
    y.include ?? [],
  );
  return (
    <Frame
      x={{ ...x, include: points.map(([across]) => across).concat(x.include ?? []) }}
      y={{ ...y, include: reached, padding: 0.07 }}
      height={height}
      margin={{ right: Math.max(MARGIN.right, ...reaches) }}
    >
      {levels.map((level) => (
        <LevelLine key={level.label} label="" y={level.y} />
      ))}
      {marker && <Upright x={marker.x} />}
      {series.map(({ tone, points, look, band }, index) => (
        <Fragment key={index}>
          {band && <Band edges={band} tone={tone} />}
          <Curve points={points} tone={tone} look={look} />
        </Fragment>
      ))}
      {marker?.dots.map((dot) => (
        <Spot key={dot.tone} at={[marker.x, dot.y]} tone={dot.tone} />
      ))}
      <EndLabels labels={labels} />
      {baseline && beyond && (
        <MarkLabel
          text={`${baseline.label}: ${baseline.value} ${beyond}`}
          tone="muted"
          anchor="end"
          x={width}
          y={14}
        />
      )}
    </Frame>
  );
}
