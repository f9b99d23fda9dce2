// Small drawings. Each takes the colour of its surroundings.

import { range } from "d3-array";

type Joint = [x: number, y: number];

/** A limb in two parts, at angles from straight down. */
function limb([x, y]: Joint, length: number, upper: number, lower: number): string {
  const part = (angle: number) =>
    `l${(length * Math.sin(angle)).toFixed(1)},${(length * Math.cos(angle)).toFixed(1)}`;
  return `M${x},${y}${part(upper)}${part(lower)}`;
}

const RUNNER_HEIGHT = 32;
/** The moment of a stride at which a runner looks most like one. */
const FULL_STRIDE = 1.3;

interface RunnerProps {
  /** Of her feet. */
  x: number;
  y: number;
  height: number;
  /** How many strides she has made. */
  strides?: number;
  /** From 0, standing, to 1, flat out. */
  effort?: number;
  class?: string;
}

export function Runner({ x, y, height, strides = 0, effort = 1, ...props }: RunnerProps) {
  const hip: Joint = [0, -14];
  const shoulder: Joint = [0.5 + 2.7 * effort, -22.5];
  const head: Joint = [0.8 + 4.8 * effort, -28];
  const limbs = [0, Math.PI].map((side) => {
    const turn = FULL_STRIDE + strides * 2 * Math.PI + side;
    const thigh = (0.14 + 0.74 * effort) * Math.sin(turn) + 0.25 * effort;
    const knee = effort * (0.95 + 0.6 * Math.cos(turn));
    const arm = -(0.2 + 0.8 * effort) * Math.sin(turn) - 0.15 * effort;
    return limb(hip, 7.4, thigh, thigh - knee) + limb(shoulder, 5.2, arm, arm + 0.3 + 1.3 * effort);
  });
  return (
    <g
      class={`runner ${props.class ?? ""}`}
      transform={`translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${height / RUNNER_HEIGHT})`}
    >
      <path d={`M${hip}L${shoulder}${limbs.join("")}`} />
      <path class="hair" d={`M${head}m-2,-1.6q-3.5,-1.4 ${-3 - 3 * effort},${4 - 3 * effort}`} />
      <circle cx={head[0]} cy={head[1]} r={3.1} />
    </g>
  );
}

/** A contender with no talent at all. She takes a runner's measures. */
export function Tortoise({ x, y, height, strides = 0 }: RunnerProps) {
  const step = 2.2 * Math.sin(strides * 2 * Math.PI + 1);
  return (
    <g
      class="runner"
      transform={`translate(${x.toFixed(1)} ${y}) scale(${height / RUNNER_HEIGHT})`}
    >
      <path d={`M-7,-6l${step},6M6,-6l${-step},6M10,-8l5,-3`} />
      <path class="hair" d="M-12,-7l-4,1.5" />
      <path class="shell" d="M-11,-7a11,11.5 0 0 1 22,0z" />
      <path class="plates" d="M-12,-8H12M-6,-8l2,-6h8l2,6M-4,-14l-3,-4M4,-14l3,-4" />
      <circle cx={16.5} cy={-12} r={3.2} />
    </g>
  );
}

/** Wind that blows to the right, and ends at this point. */
export const Gust = ({ x, y, length }: { x: number; y: number; length: number }) => (
  <path
    class="gust luck"
    opacity={Math.min(1, length / 24)}
    d={
      `M${x - length},${y - 8}H${x - 10}a4.5,4.5 0 1 0 -4.5,-4.5` +
      `M${x - length * 0.8},${y}H${x}` +
      `M${x - length * 0.6},${y + 8}H${x - 12}a3.5,3.5 0 1 1 -3.5,3.5`
    }
  />
);

/** Along a level line or straight up and down. */
export function Arrow(props: { from: Joint; to: Joint; class: string }) {
  const [[x1, y1], [x2, y2]] = [props.from, props.to];
  const head = Math.min(4, Math.hypot(x2 - x1, y2 - y1));
  const [dx, dy] = [Math.sign(x2 - x1) * head, Math.sign(y2 - y1) * head];
  const barbs = `M${x2 - dx - dy},${y2 - dy - dx}L${x2},${y2}L${x2 - dx + dy},${y2 - dy + dx}`;
  return <path class={`arrow ${props.class}`} d={`M${x1},${y1}L${x2},${y2}${barbs}`} />;
}

/** Centred on the point. As `open` goes from 0 to 1, it springs open and fades. */
export const Padlock = ({ x, y, open = 0 }: { x: number; y: number; open?: number }) => (
  <g class="padlock test" transform={`translate(${x} ${y})`} opacity={1 - open ** 2}>
    <path d={`M-7,${-2 - 8 * open}v-6a7,7 0 0 1 14,0V-2`} />
    <rect x={-12} y={-3} width={24} height={19} rx={4} />
    <circle cy={6} r={2.5} />
  </g>
);

/** It stands on the point. */
export const Crown = ({ x, y, width }: { x: number; y: number; width: number }) => (
  <path
    class="coin"
    transform={`translate(${x} ${y}) scale(${width / 24})`}
    d="M-10,0l-2,-14l7,6l5,-9l5,9l7,-6l-2,14z"
  />
);

/** From 0 to 1, and far from the values of the neighbouring indexes. */
export const scattered = (index: number): number => (index * 0.618) % 1;

const FLAG = 18;
const FLAG_TONES = ["validation", "muted", "test", "muted"];

/** A string of flags along the top, which slides by as `shift` changes. */
export function Bunting({ width, shift }: { width: number; shift: number }) {
  const sag = (x: number) => 3 + 9 * Math.abs(Math.sin(((x - shift) / (9 * FLAG)) * Math.PI));
  return range(Math.ceil(-shift / FLAG), Math.floor((width - shift) / FLAG)).map((flag) => {
    const [left, right] = [flag * FLAG + shift, (flag + 0.75) * FLAG + shift];
    return (
      <path
        key={flag}
        class={`flag ${FLAG_TONES.at(flag % FLAG_TONES.length)}`}
        d={`M${left},${sag(left)}L${right},${sag(right)}l${-0.375 * FLAG},12z`}
      />
    );
  });
}
