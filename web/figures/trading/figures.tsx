// The second story's figures, which load together.

import type { FunctionComponent } from "preact";
import { load_oil } from "../../../wasm/api/boundary.ts";
import { Calls } from "./Calls.tsx";
import { Holdout } from "./Holdout.tsx";
import { Markets } from "./Markets.tsx";
import { Noise } from "./Noise.tsx";
import { Shuffle } from "./Shuffle.tsx";
import { Traders } from "./Traders.tsx";

const ON_OIL = { calls: Calls, traders: Traders, noise: Noise, holdout: Holdout, shuffle: Shuffle };

export type TradingFigure = keyof typeof ON_OIL | "markets";

/** The figure, once the prices that it needs have come. */
export async function load(name: TradingFigure): Promise<FunctionComponent> {
  if (name === "markets") return Markets;
  const [Figure, oil] = [ON_OIL[name], await load_oil()];
  return () => <Figure oil={oil} />;
}
