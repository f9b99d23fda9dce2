import { sum } from "d3-array";
import glimpse from "../../../data/elec2-glimpse.json" with { type: "json" };
import { STORED } from "../../../wasm/api/boundary.ts";
import { iso_day } from "../../../wasm/text/format.ts";
import { phase, useProgress } from "../../plots/story/motion.ts";
import { DayOfPrices, MonthsInThree } from "../../plots/story/Prices.tsx";
import { Bet, Go, Stage, usePlay, type Wager } from "./Stage.tsx";
import * as words from "./words/parts.tsx";

const { day, weeks } = glimpse;
const ASKED = 20;

function calendar() {
  const rows = (parts: number) => sum(STORED.parts.slice(0, parts), (part) => part.rows);
  const all = rows(STORED.parts.length);
  const first = STORED.source.first_day as number;
  const last = first + all / day.prices.length - 1;
  const year_of = (day: number) => Number(iso_day(day).slice(0, 4));
  const years = [];
  for (let year = year_of(first) + 1; year <= year_of(last); year++) {
    years.push({ name: String(year), at: (Date.UTC(year) / 864e5 - first) / (last + 1 - first) });
  }
  const parts = words.PARTS.map((part, at) => ({
    ...part,
    from: rows(at) / all,
    to: rows(at + 1) / all,
  }));
  return { all, parts, years };
}

export function Parts() {
  const start = { step: 0, bet: null as Wager };
  const [{ step, bet }, change, trail] = usePlay("parts", start);
  const progress = useProgress(step, step && 1000 * step);
  const stage = { step, is_moving: progress < 1 };
  if (step === 2) {
    const { all, ...months } = calendar();
    return (
      <Stage
        trail={trail}
        {...stage}
        title="All of Elec2, in time order"
        summary="Training comes first and is the longest part. Then comes validation, and last the test, under a padlock."
        data={() => [
          ["part", "half-hours"],
          ...STORED.parts.map(({ rows }, at) => [words.PARTS[at]?.name ?? "", rows]),
        ]}
        sentence={words.cut(all)}
        again={() => change(start)}
      >
        <MonthsInThree
          {...months}
          weeks={weeks}
          zoom={phase(progress, 0, 0.7)}
          cut={phase(progress, 0.7)}
        />
      </Stage>
    );
  }
  const cheaper = day.prices.filter((price) => price < (day.prices[ASKED] as number)).length;
  const rows = day.prices.map((price, at) => [
    at / 2,
    price,
    day.averages[at] as number,
    day.labels[at] ? "up" : "down",
  ]);
  return (
    <Stage
      trail={trail}
      {...stage}
      title="One day of Elec2"
      summary={`The price of electricity through one day. The marked half-hour is at ${ASKED / 2}:00, with a price above ${cheaper} of the day’s ${rows.length}.`}
      known={step ? undefined : 2}
      data={() => [["hour", "price", "24-hour average", "answer"], ...rows]}
      sentence={step ? words.answer(bet, day.labels[ASKED] as number, rows.length) : words.question}
      asks={!step}
      moves={
        step ? (
          <Go to={() => change({ step: 2 })}>Zoom out to every day</Go>
        ) : (
          <Bet options={words.GUESSES} on_bet={(bet) => change({ step: 1, bet })} />
        )
      }
    >
      <DayOfPrices day={day} asked={ASKED} told={step && progress} />
    </Stage>
  );
}
