// No chapter's words may give away what its own figure, or a later one, will show.

import { useContext } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { Go } from "../../figures/story/Stage.tsx";
import { type Chapter, Story } from "../story/Story.tsx";

const CHAPTERS: Chapter[] = [
  {
    title: "Call the market",
    figure: "calls",
    text: "This is the real price of oil. You bet $1,000 a day for ten days. (This story ignores trading costs, and is no financial advice.)",
  },
  {
    title: "Hire the machines",
    figure: "traders",
    text: "Ten days prove nothing. So hire a model as your trader, and give it decades.",
  },
  {
    title: "A fortune out of nothing",
    figure: "noise",
    text: "The same traders try two markets. One is oil. The other is a fake, in which a coin decides each day’s direction.",
  },
  {
    title: "Open the vault",
    figure: "holdout",
    text: (
      <>
        We locked away the last years as a test, the <dfn>holdout</dfn>. No trader was chosen on
        them, and they open only once.
      </>
    ),
  },
  {
    title: "The copycat",
    figure: "shuffle",
    text: "A new trader applies. Each month it finds the day whose chart looks most like today’s, and copies what came next.",
  },
  {
    title: "Find the real thing",
    figure: "markets",
    text: "Skill does exist. One or two of these simulated markets hide a real signal. Each has been searched, and has a winner.",
  },
];

export function TradingStory() {
  const leave = useContext(WayOut);
  const { views } = useApp().state;
  const ending = views.includes("returns") && (
    <Go to={() => leave?.({ view: "returns", chapter: 1 })}>Open the Returns sandbox</Go>
  );
  return <Story chapters={CHAPTERS} ending={ending} />;
}
