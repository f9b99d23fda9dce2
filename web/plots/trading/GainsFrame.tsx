import type { ComponentProps } from "preact";
import type { Trades } from "../../../wasm/api/boundary.ts";
import { Frame } from "../Frame.tsx";
import { useSize } from "../story/size.ts";
import { thousands } from "./money.ts";
import { useTraderHeight } from "./Trader.tsx";

/** Trades, with the year of each point of their curves. */
export type Dated = Trades & { years: number[] };

interface GainsFrameProps extends Pick<ComponentProps<typeof Frame>, "children"> {
  years: number[];
  low: number;
  high: number;
  /** Room under the years, in pixels. */
  below?: number;
}

/** Gains over the years. */
export function GainsFrame({ years, low, high, below = 0, children }: GainsFrameProps) {
  const height = Math.max(useSize().height, 230 + below);
  const margin = { top: 24, right: 18, bottom: 24 + below, left: 46 };
  // A trader who stands on the highest curve may reach a little into the top margin.
  const headroom = useTraderHeight() - 10;
  const room = height - margin.top - margin.bottom - headroom;
  const top = high + ((high - low) * headroom) / room;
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
