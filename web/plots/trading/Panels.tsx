import type { ComponentChildren } from "preact";
import { scale_of } from "../axes.tsx";
import { Canvas } from "../Plot.tsx";
import { useSize } from "../story/size.ts";
import type { Placed } from "./Fan.tsx";

interface PanelsProps {
  count: number;
  /** What every panel's scales must reach. They share them, so the eye can compare. */
  times: number[];
  gains: number[];
  /** Room above each panel's scales, in pixels. */
  head: number;
  children(panel: number, scales: Placed): ComponentChildren;
}

export const useSideBySide = (count: number): boolean => useSize().width / count > 270;

/** Small pictures of gains: side by side, or one under another where they would be too narrow. */
export function Panels({ count, times, gains, head, children }: PanelsProps) {
  const { width, height: usual } = useSize();
  const is_wide = useSideBySide(count);
  const height = is_wide ? usual : Math.max(usual, count * 112);
  const gap = is_wide ? 28 : 8;
  const share = (whole: number) => (whole + gap) / count;
  return (
    <Canvas height={height}>
      {Array.from({ length: count }, (_, panel) => {
        const [left, top] = is_wide ? [panel * share(width), 0] : [0, panel * share(height)];
        const [right, bottom] = is_wide
          ? [left + share(width) - gap, height]
          : [width, top + share(height) - gap];
        const x = scale_of({ label: "" }, times, left, right);
        const y = scale_of({ label: "" }, gains, bottom, top + head);
        return <g key={panel}>{children(panel, { x, y })}</g>;
      })}
    </Canvas>
  );
}
