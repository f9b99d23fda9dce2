import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { message_of } from "../../../wasm/text/errors.ts";
import { useApp } from "../../app/state/app.ts";
import type { FigureName } from "../../app/state/names.ts";
import { FIGURES } from "../../figures/list.ts";
import { Button } from "../../ui/controls.tsx";
import { Problem } from "../../ui/text.tsx";
import type { PanelProps } from "./panel-props.ts";

type Panel = FunctionComponent<PanelProps>;

/** Loads an embed panel on its first press, and opens it. */
export function PanelButton(props: {
  name?: FigureName;
  load(): Promise<Panel>;
  children: ComponentChildren;
}) {
  const { name, load, children } = props;
  const [{ Panel, failure }, show] = useState<{ Panel?: Panel; failure?: string }>({});
  const app = useApp();
  if (!app.shows("embed")) return null;
  const open = () =>
    Promise.all([load(), app.load_rest()]).then(
      ([Panel]) => show({ Panel }),
      (error) => show({ failure: message_of(error) }),
    );
  return (
    <>
      <Button quiet on_press={open}>
        {children}
      </Button>
      <Problem>{failure}</Problem>
      {Panel && <Panel name={name} on_close={() => show({})} />}
    </>
  );
}

const load = async () => (await import("./FigurePanel.tsx")).FigurePanel;

export const EmbedButton = ({ name }: { name: FigureName }) => (
  <PanelButton name={name} load={load}>
    Embed<span class="unseen"> {FIGURES[name].question}</span>
  </PanelButton>
);
