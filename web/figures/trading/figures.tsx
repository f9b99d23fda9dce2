// The second story's figures, which load together.

import type { FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import { load_oil } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { InChapter } from "../story/Stage.tsx";
import { Calls } from "./Calls.tsx";
import { Holdout } from "./Holdout.tsx";
import { Markets } from "./Markets.tsx";
import { Noise } from "./Noise.tsx";
import { Shuffle } from "./Shuffle.tsx";
import { Traders } from "./Traders.tsx";
import { LEAD_INS } from "./words/lead-ins.tsx";

const ON_OIL = { calls: Calls, traders: Traders, noise: Noise, holdout: Holdout, shuffle: Shuffle };

export type TradingFigure = keyof typeof LEAD_INS;

async function with_prices(name: TradingFigure): Promise<FunctionComponent> {
  if (name === "markets") return Markets;
  const [Figure, oil] = [ON_OIL[name], await load_oil()];
  return () => <Figure oil={oil} />;
}

/** The first sentence makes no sense without the lead-in, so a lone figure has that too. */
export async function load(name: TradingFigure): Promise<FunctionComponent> {
  const Figure = await with_prices(name);
  return function WithLeadIn() {
    const lead_in = useApp().shows("intro") && LEAD_INS[name];
    return (
      <InChapter.Provider value={{ ...useContext(InChapter), lead_in }}>
        <Figure />
      </InChapter.Provider>
    );
  };
}
