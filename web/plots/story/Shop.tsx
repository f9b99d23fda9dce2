import { range } from "d3-array";
import type { ComponentChildren } from "preact";
import type { Purchase, Spending } from "../../../wasm/api/boundary.ts";
import { count } from "../../../wasm/text/format.ts";
import type { Tone } from "../../ui/text.tsx";
import { Canvas } from "../Plot.tsx";
import { Runner } from "./drawings.tsx";
import { Renewal, Sheets } from "./emblems.tsx";
import { useSize } from "./size.ts";

const [PURSE, GAP, TAG] = [44, 8, 76];

/** A row of coins, centred on the point. */
const Coins = ({ x, y, many, radius }: Record<"x" | "y" | "many" | "radius", number>) =>
  range(many).map((coin) => (
    <circle
      key={coin}
      class="coin"
      cx={x + (coin - (many - 1) / 2) * radius * 2.3}
      cy={y}
      r={radius}
    />
  ));

/** The coach's purse, above the three things that its coins buy. */
export function Shop({ spending, bought }: { spending: Spending; bought: Purchase }) {
  const { width, height, is_wide } = useSize();
  const [wide, high] = [(width - 2 * GAP) / 3, height - PURSE];
  const room = high - TAG;
  const across = Math.ceil(Math.sqrt((bought.settings * wide) / room));
  const down = Math.ceil(bought.settings / across);
  const tall = Math.min((wide - 12) / across, (room - 12) / down);
  const stall = (
    place: number,
    tone: Tone,
    coins: number,
    [amount, name]: string[],
    goods: ComponentChildren,
  ) => (
    <g class={tone} transform={`translate(${place * (wide + GAP)} ${PURSE})`}>
      <rect class="wash" width={wide} height={high} rx={8} />
      {goods}
      <text class="named" font-size={24} x={wide / 2} y={room + 24} text-anchor="middle">
        {amount}
      </text>
      <text class="plain" x={wide / 2} y={room + 42} text-anchor="middle">
        {name}
      </text>
      <Coins x={wide / 2} y={high - 17} many={coins} radius={is_wide ? 9 : 6.5} />
    </g>
  );
  const emblem = `translate(${wide / 2} ${room / 2 + 4}) scale(${Math.min(wide, room) / 64})`;
  return (
    <Canvas height={height}>
      <Coins x={width / 2} y={PURSE / 2 - 3} many={bought.coins_left} radius={15} />
      {bought.coins_left === 0 && (
        <text x={width / 2} y={PURSE / 2} text-anchor="middle">
          Your purse is empty
        </text>
      )}
      {stall(
        0,
        "ink",
        spending.on_settings,
        [count(bought.settings), "settings"],
        range(bought.settings).map((at) => (
          <Runner
            key={at}
            x={wide / 2 + ((at % across) - (across - 1) / 2) * tall}
            y={room / 2 + 2 + (Math.floor(at / across) + 1 - down / 2) * tall}
            height={tall * 0.92}
          />
        )),
      )}
      {stall(
        1,
        "validation",
        spending.on_rows,
        [count(bought.rows), "validation rows"],
        <g transform={emblem}>
          <Sheets many={1 + 2 * spending.on_rows} />
        </g>,
      )}
      {stall(
        2,
        "drift",
        spending.on_retraining,
        [spending.on_retraining ? "Yes" : "No", "retraining"],
        <g transform={emblem} opacity={spending.on_retraining ? 1 : 0.2}>
          <Renewal />
        </g>,
      )}
    </Canvas>
  );
}
