import { useApp } from "../app/state/app.ts";
import type { FigureName } from "../app/state/names.ts";
import { Guard } from "../ui/Guard.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { FIGURES } from "./list.ts";

/** A figure's controls, picture and sentence; until they are there, the wait or its failure. */
export function NamedFigure({ name }: { name: FigureName }) {
  const app = useApp();
  const { data, load, is_first_screen } = FIGURES[name];
  if (data === "search" && !app.table_named(app.state.table)) return null;
  return (
    <div class="stack" data-figure={name} tabIndex={-1}>
      <Guard key={name}>
        <Loaded load={load} is_first_screen={is_first_screen} />
      </Guard>
    </div>
  );
}
