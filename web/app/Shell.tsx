import { useEffect, useRef, useState } from "preact/hooks";
import { credit_of } from "../figures/credits.ts";
import { Button } from "../ui/controls.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Note, Problem } from "../ui/text.tsx";
import { PanelButton } from "../views/embed/EmbedButton.tsx";
import { VIEWS } from "../views/list.ts";
import { ViewBody } from "../views/ViewBody.tsx";
import { LoneFigure } from "./LoneFigure.tsx";
import { places_of, Tabs, views_beside } from "./Navigation.tsx";
import { useApp } from "./state/app.ts";
import type { ViewName } from "./state/names.ts";
import type { State } from "./state/schema.ts";
import { WayOut } from "./state/way-out.ts";

function credits(state: State): string {
  const of_data = (["elec2", "search", "training", "class", "card", "prices"] as const).map(
    (data) => credit_of(data, state),
  );
  return [
    "After Roni Das, “The ML & AI Lifecycle”, lesson 3.",
    ...new Set(of_data.filter(Boolean)),
    "Everything is computed on your device, and nothing is sent anywhere.",
  ].join(" ");
}

const load_deck = async () => (await import("../views/teach/Deck.tsx")).Deck;
const load_panel = async () => (await import("../views/embed/PagePanel.tsx")).PagePanel;

const is_for_teachers = (view: ViewName) => VIEWS[view].place === "Teach";

/** What surrounds every view: the title, the path from view to view, and the embed button. */
export function Shell() {
  const app = useApp();
  const page = useRef<HTMLDivElement>(null);
  // The selector of what a jump leads to, which takes the focus once it has been drawn.
  const [goal, set_goal] = useState<{ focus: string; scroll: string }>();
  useEffect(() => {
    if (!goal) return;
    page.current?.querySelector<HTMLElement>(goal.focus)?.focus({ preventScroll: true });
    page.current?.parentElement?.querySelector(goal.scroll)?.scrollIntoView();
  }, [goal]);
  const { views, view: asked, figure } = app.state;
  if (app.state.lecture) return <Loaded load={load_deck} />;
  if (figure) return <LoneFigure name={figure} />;

  const view = views.includes(asked) ? asked : (views[0] ?? asked);
  // The two stories count their chapters with the same value.
  const open = (to: ViewName) =>
    app.set(VIEWS[to].place === "Story" && to !== view ? { view: to, chapter: 1 } : { view: to });
  const jump = (to: Partial<State>, focus: string, scroll = focus) => {
    app.set(to);
    set_goal({ focus, scroll });
  };
  const leave = (to: Partial<State>) => jump(to, ".view", ".page");
  // A story leads on from its own last chapter, and a student's path stops short of the teacher's.
  const [next] = views
    .slice(views.indexOf(view) + 1)
    .filter(
      (later) => VIEWS[view].place !== "Story" && is_for_teachers(later) === is_for_teachers(view),
    );
  const places = places_of(views);
  const offers_box = view === "story" && views.includes("play") && app.shows("calls");
  return (
    <div class="page" ref={page}>
      {(app.shows("title") || views.length > 1) && (
        <div class="top">
          {app.shows("title") && <h1>The winner’s curse</h1>}
          {offers_box && (
            <Button quiet on_press={() => jump({ view: "play" }, "[data-figure=box]")}>
              Skip to <code>curse()</code>
            </Button>
          )}
          <Tabs level="Places" tabs={places} view={view} open={open} />
        </div>
      )}
      <Tabs level="Views" tabs={views_beside(view, places)} view={view} open={open} />
      <section class="view" tabIndex={-1} aria-label={VIEWS[view].label}>
        {app.problems.map((problem) => (
          <Problem key={problem}>Part of this link or embed was ignored. {problem}</Problem>
        ))}
        <WayOut.Provider value={leave}>
          <ViewBody name={view} />
        </WayOut.Provider>
      </section>
      <div class="foot">
        <PanelButton load={load_panel}>Embed this page</PanelButton>
        {next && (
          <Button primary on_press={() => leave({ view: next })}>
            Next: {VIEWS[next].label}
          </Button>
        )}
        <Note>{credits(app.state)}</Note>
      </div>
    </div>
  );
}
