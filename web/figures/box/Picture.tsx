import { extent } from "d3-array";
import type { PythonPlot } from "../../../wasm/api/boundary.ts";
import { brief, plural } from "../../../wasm/text/format.ts";
import type { Point } from "../../plots/axes.tsx";
import { binned, Histogram, pile_rows } from "../../plots/Histogram.tsx";
import { Lines } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import type { Tone } from "../../ui/text.tsx";

const HEIGHT = 240;
const PILE_HEIGHT = 70;
const TONES: Tone[] = ["ink", "luck", "drift", "train"];

/** The page's two colours keep their meanings. */
const tone_of = (label: string, place: number) =>
  /^val/i.test(label)
    ? "validation"
    : /^test/i.test(label)
      ? "test"
      : (TONES[place % TONES.length] as Tone);

function range_of(values: number[]): [number, number] {
  const [low = 0, high = 0] = extent(values.filter(Number.isFinite));
  return [low, high];
}

/** The plots of one run that share a picture: all histograms, or all lines and dots. */
export function Picture({ plots }: { plots: PythonPlot[] }) {
  const word = (name: "title" | "xlabel" | "ylabel") =>
    plots.find((plot) => plot[name])?.[name] ?? "";
  const named = plots.map((plot, place) => ({
    ...plot,
    label: plot.label || (plots.length > 1 ? `#${place + 1}` : ""),
    tone: tone_of(plot.label, place),
  }));
  const summary = named
    .map(
      ({ label, ys }) =>
        `${label && `${label}: `}${plural(ys.length, "value")} from ${range_of(ys).map(brief).join(" to ")}.`,
    )
    .join(" ");

  if (plots[0]?.kind === "hist") {
    const [low, high] = range_of(plots.flatMap((plot) => plot.xs));
    const margin = low === high ? 0.5 : 0;
    const piles = named.map(({ label, tone, xs, bins }) => ({
      label,
      tone,
      ...binned(xs, low - margin, high + margin, bins),
    }));
    return (
      <Plot
        title={word("title") || "Your histogram"}
        summary={summary}
        data={() => pile_rows(piles)}
      >
        <Histogram
          x={{ label: word("xlabel") }}
          piles={piles}
          height={Math.max(HEIGHT, PILE_HEIGHT * piles.length)}
        />
      </Plot>
    );
  }
  const [x_name, y_name] = [word("xlabel") || "x", word("ylabel") || "y"];
  const series = named.map(({ kind, label, tone, xs, ys }) => ({
    label,
    tone,
    points: xs.map((x, at): Point => [x, ys[at] as number]),
    ...((kind === "scatter" || xs.length === 1) && { look: "dots" as const }),
  }));
  const rows = () => [
    ["series", x_name, y_name],
    ...series.flatMap(({ label, points }) => points.map((point) => [label || "#1", ...point])),
  ];
  const x = { label: x_name, log: plots.some((plot) => plot.log) };
  return (
    <Plot title={word("title") || "Your plot"} summary={summary} data={rows}>
      <Lines x={x} y={{ label: y_name }} series={series} height={HEIGHT} />
    </Plot>
  );
}
