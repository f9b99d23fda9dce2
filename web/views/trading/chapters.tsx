import { useContext } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { Go } from "../../figures/story/Stage.tsx";
import { LEAD_INS } from "../../figures/trading/words/lead-ins.tsx";
import { type Chapter, Story } from "../story/Story.tsx";

const chapter = (title: string, figure: keyof typeof LEAD_INS): Chapter => ({
  title,
  figure,
  text: LEAD_INS[figure],
});

const CHAPTERS = [
  chapter("Call the market", "calls"),
  chapter("Hire the machines", "traders"),
  chapter("A fortune out of nothing", "noise"),
  chapter("Open the vault", "holdout"),
  chapter("The copycat", "shuffle"),
  chapter("Find the real thing", "markets"),
];

export function TradingStory() {
  const leave = useContext(WayOut);
  const { views } = useApp().state;
  const ending = views.includes("returns") && (
    <Go to={() => leave?.({ view: "returns", chapter: 1 })}>Open the Returns sandbox</Go>
  );
  return <Story chapters={CHAPTERS} ending={ending} />;
}
