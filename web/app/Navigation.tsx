import { VIEWS } from "../views/list.ts";
import type { ViewName } from "./state/names.ts";

/** Up to this many views are offered side by side, without grouping them into places. */
const MOST_FLAT = 4;

interface Tab {
  label: string;
  views: ViewName[];
}

const tab_of = (view: ViewName): Tab => ({ label: VIEWS[view].label, views: [view] });

/** The places among the views on offer. One with a single view takes that view's name. */
export function places_of(views: readonly ViewName[]): Tab[] {
  if (views.length <= MOST_FLAT) return views.map(tab_of);
  return [...new Set(views.map((view) => VIEWS[view].place))].map((place) => {
    const inside = views.filter((view) => VIEWS[view].place === place);
    return inside.length > 1 ? { label: place, views: inside } : tab_of(inside[0] as ViewName);
  });
}

/** The views of the place that the reader is in. */
export const views_beside = (view: ViewName, places: Tab[]): Tab[] =>
  places.find((place) => place.views.includes(view))?.views.map(tab_of) ?? [];

export function Tabs(props: {
  level: "Places" | "Views";
  tabs: Tab[];
  view: ViewName;
  open(view: ViewName): void;
}) {
  if (props.tabs.length < 2) return null;
  return (
    <nav class={props.level.toLowerCase()} aria-label={props.level}>
      {props.tabs.map(({ label, views }) => (
        <button
          key={label}
          type="button"
          aria-current={views.includes(props.view) ? "page" : undefined}
          onClick={() => props.open(views[0] as ViewName)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}
