import type { ComponentProps } from "preact";
import { Frame } from "../Frame.tsx";
import { useSize } from "../story/size.ts";
import { thousands } from "./money.ts";

interface GainsFrameProps extends Pick<ComponentProps<typeof Frame>, "children"> {
  years: number[];
  low: number;
  high: number;
  /** Room under the years, in pixels. */
  below?: number;
}

// A trader who stands on the highest curve needs this many pixels above it.
const HEADROOM = 40;

/** Gains over the years. */
export function GainsFrame({ years, low, high, below = 0, children }: GainsFrameProps) {
  const { height } = useSize();
  const margin = { top: 24, right: 18, bottom: 24 + below, left: 46 };
  const room = height - margin.top - margin.bottom - HEADROOM;
  const top = high + ((high - low) * HEADROOM) / room;
  return (
    <Frame
      height={height}
      margin={margin}
      x={{ label: "", include: years, format: String }}
      y={{ label: "gain so far", include: [low, top], padding: 0.02, format: thousands }}
    >
      {children}
    </Frame>
  );
}
