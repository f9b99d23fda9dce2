import { FIGURES } from "../../figures/list.ts";
import { Options } from "../../ui/controls.tsx";
import { type Choosing, PartChecks } from "./checks.tsx";
import { EmbedPanel } from "./EmbedPanel.tsx";
import type { PanelProps } from "./panel-props.ts";

const SIDES = { play: "The students’", invite: "The teacher’s" };

function Choices(choosing: Choosing) {
  const { figure, class_step } = choosing.state;
  const is_students_side = figure === "class" && class_step === "play";
  const controls = figure && !is_students_side ? FIGURES[figure].controls : [];
  return (
    <>
      {figure === "class" && (
        <Options
          label="Side of the game"
          value={is_students_side ? "play" : "invite"}
          options={SIDES}
          on_change={(side) => choosing.choose({ class_step: side })}
        />
      )}
      <PartChecks legend="Words" parts={["title", "sentence"]} {...choosing} />
      <PartChecks legend="Controls" parts={controls} {...choosing} />
    </>
  );
}

export const FigurePanel = (props: PanelProps) => <EmbedPanel {...props} Choices={Choices} />;
