// Three unknown markets: their searches, and then the report on each.

import type { Trades, UnknownMarket } from "../../../wasm/api/boundary.ts";
import type { Tone } from "../../ui/text.tsx";
import { finite_range } from "../axes.tsx";
import { MarkLabel } from "../labels.tsx";
import { mix, phase } from "../story/motion.ts";

import { Fan, Lead, type Placed, Until, Vault } from "./Fan.tsx";
import { money } from "./money.ts";
import { Panels, useSideBySide } from "./Panels.tsx";
import { Trader } from "./Trader.tsx";

interface MarketsProps {
  markets: UnknownMarket[];
  names: string[];
  /** For each market, from 0, with its holdout locked, to 1. */
  opened: number[];
}

const TRUTHS: Record<UnknownMarket["truth"], [string, Tone]> = {
  noise: ["pure noise", "luck"],
  missed: ["signal missed", "luck"],
  skill: ["real skill", "ink"],
};

/** Words in a tilted box, as a rubber stamp leaves them. The point is its middle. */
function Stamp({ x, y, text, tone }: { x: number; y: number; text: string; tone: Tone }) {
  const width = text.length * 9.6 + 14;
  return (
    <g class={tone} transform={`translate(${x} ${y}) rotate(-7)`}>
      <g class="grain">
        <rect class="hollow" x={-width / 2} y={-13} width={width} height={26} rx={4} />
        <text class="named" y={5} text-anchor="middle" font-size={14}>
          {text.toUpperCase()}
        </text>
      </g>
    </g>
  );
}

interface SearchesProps extends MarketsProps {
  has_luck: boolean;
  is_known: boolean;
  on_look: ((market: number) => void) | undefined;
}

export function Searches({ markets, names, opened, has_luck, is_known, on_look }: SearchesProps) {
  const is_wide = useSideBySide(markets.length);
  const first = markets[0] as UnknownMarket;
  const ends = ({ days }: Trades) => [days[0], days.at(-1)] as [number, number];
  const [[start, cut], [, end]] = [ends(first.folds), ends(first.holdout)];
  const [low, high] = finite_range(
    ...markets.map(({ folds, by_luck }) => [...folds.gains, by_luck]),
    // A holdout joins the scale only as it opens, or the scale would give it away.
    markets.map(({ holdout_gain }, at) => holdout_gain * (opened[at] as number)),
  );
  const search = (at: number, { x, y }: Placed) => {
    const { folds, holdout, winner, gain, by_luck, holdout_gain, bar, is_confirmed, truth } =
      markets[at] as UnknownMarket;
    const open = opened[at] as number;
    const time = mix(cut, end, Math.max(0, (open - 0.25) / 0.75));
    const opacity = Math.min(0.4, 2.2 / Math.sqrt(folds.gains.length));

    const [head, middle] = [y.to - (is_wide ? 26 : 8), (x(cut) + x.to) / 2];
    return (
      <>
        <Vault {...{ x, y }} from={cut} open={phase(open, 0, 0.25)} />
        <Until {...{ x, y, time }}>
          <Fan {...{ x, y, opacity }} times={folds.days} curves={folds.curves} tone="validation" />
          {open > 0 && (
            <>
              <Fan
                {...{ x, y }}
                opacity={opacity / 2}
                times={holdout.days}
                curves={holdout.curves}
                tone="muted"
              />
              <Lead
                {...{ x, y }}
                times={holdout.days}
                curve={holdout.curves[winner] as number[]}
                tone="test"
              />
            </>
          )}
        </Until>
        <Lead
          {...{ x, y }}
          times={folds.days}
          curve={folds.curves[winner] as number[]}
          tone="validation"
        />
        {has_luck && (
          <>
            <path class="line fine dashed luck" d={`M${x.from},${y(by_luck)}H${x(cut)}`} />
            <MarkLabel
              text={`luck ${money(by_luck)}`}
              tone="luck"
              x={x.from}
              y={y(by_luck) + (y(by_luck) - y.to < 14 ? 15 : -5)}
            />
          </>
        )}
        {open > 0.25 && (
          <>
            <path class="line fine dashed luck" d={`M${x(cut)},${y(bar)}H${x.to}`} />
            <MarkLabel text="bar" tone="luck" x={x(cut) + 12} y={y(bar) - 4} />
          </>
        )}
        <Trader
          x={x(cut)}
          y={y(gain)}
          tone="validation"
          height={is_wide ? 40 : 26}
          mood={is_known && truth !== "skill" ? -1 : 1}
        />
        <text class="named ink" x={x.from} y={head}>
          {names[at]}: best of {folds.gains.length},{" "}
          <tspan class="named validation">{money(gain)}</tspan>
        </text>
        {open === 1 && (
          <MarkLabel text={money(holdout_gain)} tone="test" x={middle} y={head} anchor="middle" />
        )}
        {open === 1 && (
          <MarkLabel
            text={is_confirmed ? "✓ passes" : "✗ fails"}
            tone="test"
            x={middle}
            y={y.from - 6}
            anchor="middle"
          />
        )}
        {is_known && (
          <Stamp
            x={(x.from + x(cut)) / 2}
            y={y.from - 18}
            text={TRUTHS[truth][0]}
            tone={TRUTHS[truth][1]}
          />
        )}
        {on_look && open === 0 && (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a button for this
          <rect
            class="reach tap"
            x={x(cut)}
            y={y.to}
            width={x.to - x(cut)}
            height={y.from - y.to}
            onClick={() => on_look(at)}
          />
        )}
      </>
    );
  };
  return (
    <Panels
      count={markets.length}
      times={[start, end]}
      gains={[low, high * 1.1]}
      head={is_wide ? 42 : 22}
    >
      {search}
    </Panels>
  );
}

export function Reports({ markets, names, opened }: MarketsProps) {
  const is_wide = useSideBySide(markets.length);
  const report = (at: number, { x, y }: Placed) => {
    const { folds, gain, by_luck, holdout_gain, is_confirmed } = markets[at] as UnknownMarket;
    const lines: [string, string, Tone][] = [
      ["traders tried", String(folds.gains.length), "ink"],
      ["the best made", money(gain), "validation"],
      ["luck predicts", money(by_luck), "luck"],
      ["on the holdout", opened[at] ? money(holdout_gain) : "locked", "test"],
    ];
    const [left, line, size] = is_wide ? [x.from + 20, 34, 17] : [x.from + 12, 22, 14];
    const [top, right] = is_wide
      ? [y.to + 90, x.to - 20]
      : [y.to + 25, x.from + 0.56 * (x.to - x.from)];
    const [across, down] = is_wide
      ? [(x.from + x.to) / 2, (top + 3 * line + y.from) / 2]
      : [(right + x.to) / 2, y.from - 32];
    const is_shown = opened[at] === 1 && is_confirmed;
    return (
      <>
        <rect
          class="wash muted"
          x={x.from}
          y={y.to}
          width={x.to - x.from}
          height={y.from - y.to}
          rx={8}
        />
        <text
          class="named ink"
          x={across}
          y={y.to + (is_wide ? 44 : 32)}
          text-anchor="middle"
          font-size={size + 3}
        >
          Market {names[at]}
        </text>
        {lines.map(([name, value, tone], row) => (
          <g key={name} font-size={size}>
            <text x={left} y={top + row * line}>
              {name}
            </text>
            <text class={`named ${tone}`} x={right} y={top + row * line} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <Stamp
          x={across}
          y={down}
          tone={is_shown ? "ink" : "muted"}
          text={is_shown ? "skill shown" : opened[at] ? "not shown" : "untested"}
        />
      </>
    );
  };
  return (
    <Panels count={markets.length} times={[0, 1]} gains={[0, 1]} head={0}>
      {report}
    </Panels>
  );
}
