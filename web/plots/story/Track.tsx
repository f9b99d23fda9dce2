import { range } from "d3-array";
import { plus_or_minus } from "../../ui/signs.ts";
import type { Tone } from "../../ui/text.tsx";
import { type Scale, scale_of } from "../axes.tsx";
import { MarkLabel } from "../labels.tsx";
import { Canvas } from "../Plot.tsx";
import { nearest } from "../pointer.ts";
import { Arrow, Bunting, Runner, scattered } from "./drawings.tsx";
import { mix, phase } from "./motion.ts";
import { useSize } from "./size.ts";

// How far the average runner gets, in metres and in strides.
const DISTANCE = 70;
const STRIDES = 6;
const START = 16;
const [TOP, BOTTOM] = [30, 24];

interface TrackProps {
  /** Where each runner ends, in metres ahead of the average. */
  leads: number[];
  /** Every lead that the track will have to show. */
  reach: number[];
  /** From 0, on the starting line, to 1, at the whistle. */
  run: number;
  tone: Tone;
  chosen?: { lane: number; label: string; was?: number | undefined } | undefined;
  /** Where skill alone would have put each runner. The wind is drawn from there. */
  skills?: number[] | undefined;
  on_choose?: ((lane: number) => void) | undefined;
}

/** A race, a lane to each runner. The view follows the pack, and swings from the side to above. */
export function Track({ leads, reach, run, tone, chosen, skills, on_choose }: TrackProps) {
  const { width, height, is_wide } = useSize();
  const x = scale_of({ label: "", include: [-11, 11] }, reach, 0, width, 0.09);
  const end = height - BOTTOM;
  const lane = (end - TOP) / leads.length;
  const foot = (index: number) => TOP + (index + 1) * lane - 1;
  const aslant = 1 - phase(run, 0, 0.6);
  const slant = aslant * width * 0.72;
  const panned = (1 - run) * (START + width / 10 - x(-DISTANCE));
  const marks = range(-DISTANCE, 25, 5)
    .map((metres) => ({ metres, at: x(metres) + panned }))
    .filter(({ at }) => at > 20 && at + slant < width - 20);
  const runner = (index: number, size: number, look: string) => (
    <Runner
      key={index}
      x={mix(START, x(leads[index] as number), run) + (slant * (index + 0.5)) / leads.length}
      y={foot(index)}
      height={lane * Math.max(size, mix(size, is_wide ? 2.9 : 2.1, aslant))}
      strides={run * STRIDES + (run % 1 && index * 0.37)}
      effort={Math.min(1, 0.3 + scattered(index) * 0.4 + run * 12)}
      class={look}
    />
  );
  const others = !chosen || on_choose ? tone : skills ? "muted ghost" : "muted";
  const body = (index: number) => ({ cx: x(leads[index] as number), cy: foot(index) - lane });
  const point = (event: MouseEvent) => on_choose?.(nearest(event, leads.keys(), body) ?? 0);
  return (
    <Canvas height={height}>
      <Bunting width={width} shift={panned / 3} />
      <rect class={`wash deep ${tone}`} y={TOP} width={width} height={end - TOP} rx={8} />
      {chosen && (
        <rect
          class={`wash deep ${tone}`}
          y={TOP + chosen.lane * lane}
          width={width}
          height={lane}
        />
      )}
      <path
        class="chalk"
        d={range(1, leads.length)
          .map((line) => `M0,${TOP + line * lane}H${width}`)
          .join("")}
      />
      {marks.map(({ metres, at }) => (
        <g key={metres}>
          <path
            class={metres === 0 ? "level" : metres === -DISTANCE ? "chalk start" : "chalk"}
            d={`M${at},${TOP}L${at + slant},${end}`}
          />
          {run > 0.8 && metres % 10 === 0 && (
            <text x={at} y={height - 6} text-anchor="middle">
              {metres ? `${plus_or_minus(metres, 0)} m` : "average runner"}
            </text>
          )}
        </g>
      ))}
      {skills?.map((skill, index) => (
        <Arrow
          key={index}
          class={`luck ${index === chosen?.lane ? "bold" : "soft"}`}
          from={[x(skill), foot(index) - lane / 2 + 1]}
          to={[x(leads[index] as number), foot(index) - lane / 2 + 1]}
        />
      ))}
      {leads.map((_, index) => index !== chosen?.lane && runner(index, 1.9, others))}
      {chosen && (
        <SignedMarks
          {...chosen}
          {...{ x, tone }}
          lead={leads[chosen.lane] as number}
          skill={skills?.[chosen.lane]}
          y={foot(chosen.lane)}
          lane_height={lane}
          is_low={end - foot(chosen.lane) < 32}
          has_ended={run === 1}
        />
      )}
      {chosen && runner(chosen.lane, 2.9, tone)}
      {on_choose && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a slider for this
        <rect class="reach tap" width={width} height={height} onClick={point} />
      )}
    </Canvas>
  );
}

function SignedMarks(props: {
  x: Scale;
  y: number;
  lane_height: number;
  tone: Tone;
  label: string;
  lead: number;
  skill: number | undefined;
  was?: number | undefined;
  has_ended: boolean;
  /** Her labels stand above her, since below they would cover the axis. */
  is_low: boolean;
}) {
  const { x, y, lane_height, tone, lead, skill, was } = props;
  if (!props.has_ended) return null;
  const middle = y - lane_height / 2 + 1;
  const label = (text: string, tone: Tone, at: number, row = 1) => (
    <MarkLabel
      {...{ text, tone }}
      x={Math.min(x(at), x.to - text.length * 3.8)}
      y={props.is_low ? y - lane_height * 2.9 + 10 - 15 * row : y + 15 * row}
      anchor="middle"
    />
  );
  if (skill !== undefined) {
    return (
      <>
        <path class="arrow bold ink" d={`M${x(0)},${middle}H${x(skill)}`} />
        {label("skill", "ink", skill / 2)}
        {label("wind", "luck", (skill + lead) / 2, Math.abs(x(lead) - x(0)) < 76 ? 2 : 1)}
      </>
    );
  }
  return (
    <>
      {was !== undefined && (
        <>
          <Runner x={x(was)} y={y} height={lane_height * 2.9} class="validation ghost" />
          <Arrow class="test" from={[x(was), middle]} to={[x(lead), middle]} />
          {Math.abs(x(was) - x(lead)) > 52 && label("tryout", "validation", was)}
        </>
      )}
      {label(props.label, tone, lead)}
    </>
  );
}
