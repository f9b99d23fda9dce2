import { useContext } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { Go } from "../../figures/story/Stage.tsx";
import { LEAD_INS } from "../../figures/trading/words/lead-ins.tsx";
import { Button } from "../../ui/controls.tsx";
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
  const ending = (
    <>
      {views.includes("lab") && (
        <Go to={() => leave?.({ view: "lab", chapter: 1 })}>Do the lab in Python</Go>
      )}
      {views.includes("returns") && (
        <Button on_press={() => leave?.({ view: "returns", chapter: 1 })}>
          Open the Returns sandbox
        </Button>
      )}
    </>
  );
  return <Story chapters={CHAPTERS} ending={ending} />;
}
