import { VIEW_NAMES, type ViewName } from "../../app/state/names.ts";
import type { Hideable } from "../../app/state/schema.ts";
import { FIGURES, type FigureEntry } from "../../figures/list.ts";
import { Disclosure } from "../../ui/text.tsx";
import { figures_in, is_chooser, VIEWS } from "../list.ts";
import { Checks, type Choosing, PartChecks, toggled } from "./checks.tsx";
import { EmbedPanel } from "./EmbedPanel.tsx";
import type { PanelProps } from "./panel-props.ts";

/** A figure's own controls, the part that hides it, and the view's menu of stored searches. */
const controls_beside = ({ controls, hidden_by, data }: FigureEntry): Hideable[] => [
  ...controls,
  ...(hidden_by ? [hidden_by] : []),
  ...(data === "search" ? (["data"] as const) : []),
];

const controls_in = (view: ViewName): Hideable[] =>
  VIEWS[view].rows.flatMap((row) => [
    ...(is_chooser(row) ? [row.param] : []),
    ...figures_in(row).flatMap((name) => controls_beside(FIGURES[name])),
  ]);

function Choices(choosing: Choosing) {
  const { view, views } = choosing.state;
  const here = controls_in(view);
  const others = views.flatMap(controls_in).filter((control) => !here.includes(control));
  const offer = (name: ViewName, on: boolean) =>
    choosing.choose({
      views: VIEW_NAMES.filter((each) => toggled(views, name, on).includes(each)),
    });
  return (
    <>
      <Checks
        legend="Views"
        items={VIEW_NAMES}
        label={(name) => VIEWS[name].label}
        is_on={(name) => views.includes(name)}
        on_change={offer}
      />
      <PartChecks legend="Words" parts={["title", "intro", "sentence", "embed"]} {...choosing} />
      <PartChecks legend="Controls" parts={here} {...choosing} />
      {others.length > 0 && (
        <Disclosure title="Controls of the other views">
          <PartChecks legend="Other controls" parts={others} {...choosing} />
        </Disclosure>
      )}
    </>
  );
}

export const PagePanel = (props: PanelProps) => <EmbedPanel {...props} Choices={Choices} />;
