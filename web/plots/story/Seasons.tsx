import { range } from "d3-array";
import type { Tone } from "../../ui/text.tsx";
import { type Scale, scale_of } from "../axes.tsx";
import { Canvas } from "../Plot.tsx";
import { Gust, Runner, scattered } from "./drawings.tsx";
import { useSize } from "./size.ts";

export interface Scene {
  title: string;
  tone: Tone;
  /** The average winner's lead in metres, and the part of it that is not wind. */
  lead: number;
  skill: number;
  hills?: number;
  /** Each winner's own lead. */
  crowd: number[];
}

const REACH = [-10, 22];
const GAP = 8;
const SOIL = 32;

function ScenePanel({ scene, x, height }: { scene: Scene; x: Scale; height: number }) {
  const { title, tone, lead, skill, hills = 0, crowd } = scene;
  // The crowd of winners stands on a verge between the track and the bars.
  const verge = height * 0.16;
  const soil = height - SOIL;
  const floor = soil - verge;
  const tall = (floor - 24) * (0.86 - 0.16 * hills);
  const rise = (at: number) => {
    const along = ((at - x(0)) / x.to) * 2 * Math.PI;
    return 0.5 + 0.35 * Math.sin(2.6 * along + 2.2) + 0.15 * Math.sin(4.3 * along + 0.9);
  };
  const ground = (at: number) => floor - hills * floor * 0.3 * rise(at);
  const outline = [...range(0, x.to, 4), x.to].map((at) => `${at},${ground(at).toFixed(1)}`);
  const runner = (metres: number, size: number, look: string) => (
    <Runner x={x(metres)} y={ground(x(metres))} height={tall * size} class={look} />
  );
  const stretch = (name: string, look: Tone, from: number, to: number) => {
    const [left, size] = [Math.min(x(from), x(to)), Math.abs(x(to) - x(from))];
    return (
      <g class={look}>
        <rect class="bar" x={left} y={soil + 5} width={size} height={7} rx={2} />
        {size > 12 && (
          <text class="named" x={left + size / 2} y={soil + 26} text-anchor="middle">
            {name}
          </text>
        )}
      </g>
    );
  };
  return (
    <>
      <rect class={`wash ${tone}`} width={x.to} height={height} rx={8} />
      <path
        class="hills drift"
        opacity={Math.min(1, hills * 4)}
        d={`M0,${floor}L${outline.join("L")}V${floor}z`}
      />
      <path class="ground" d={`M${outline.join("L")}`} />
      {crowd.map((metres, place) => (
        <circle
          key={place}
          class={`setting ${tone}`}
          cx={Math.max(4, Math.min(x.to - 4, x(metres)))}
          cy={floor + 4 + scattered(place) * (verge - 8)}
          r={verge / 11}
        />
      ))}
      <path class="level" d={`M${x(0)},${ground(x(0))}V${soil + 14}`} />
      {runner(0, 0.8, "muted")}
      {lead > skill && (
        <Gust
          x={x(lead) - tall * 0.42}
          y={floor - tall * 0.6}
          length={Math.max(0, x(lead) - Math.max(x(skill) + tall * 0.3, x(0) + tall * 0.85))}
        />
      )}
      {runner(lead, 1, tone)}
      {stretch(skill < 0 ? "hills" : "skill", skill < 0 ? "drift" : "ink", 0, skill)}
      {stretch("wind", "luck", skill, lead)}
      <text x={x(0) + (skill < 0 ? 6 : -6)} y={soil + 14} text-anchor={skill < 0 ? "start" : "end"}>
        average runner
      </text>
      <text class={`named ${tone}`} x={10} y={19}>
        {title}
      </text>
    </>
  );
}

/** The signed runner from the side, at the tryout and after it, beside the average runner. */
export function Seasons({ scenes }: { scenes: [Scene, Scene] }) {
  const { width, height } = useSize();
  const x = scale_of({ label: "" }, REACH, 0, width);
  const each = (height - GAP) / 2;
  return (
    <Canvas height={height}>
      {scenes.map((scene, place) => (
        <g key={place} transform={`translate(0 ${place * (each + GAP)})`}>
          <ScenePanel scene={scene} x={x} height={each} />
        </g>
      ))}
    </Canvas>
  );
}
