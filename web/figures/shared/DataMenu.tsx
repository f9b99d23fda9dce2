import { PUBLIC_TABLE_NAMES, PUBLIC_TABLES } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";
import { lesson_table, on_table, STORED_TABLE } from "../../app/state/recipe.ts";
import { Select } from "../../ui/controls.tsx";

const OWN_SEARCH = kept<string | undefined>(undefined);

const OFFERED: [table: string, label: string][] = [
  [STORED_TABLE, "Electricity prices (Elec2)"],
  ...PUBLIC_TABLE_NAMES.map((name): [string, string] => [
    lesson_table(name),
    `${PUBLIC_TABLES[name].title} (${name})`,
  ]),
];

/** Chooses the search that the playground shows. A reader's own stays on the menu once it is left. */
export function DataMenu() {
  const app = useApp();
  const { table, k } = app.state;
  const [left, keep] = app.kept(OWN_SEARCH);
  if (!app.shows("data")) return null;
  const own = OFFERED.some(([name]) => name === table) ? left : table;
  return (
    <Select
      label="Data"
      value={table}
      options={own ? [...OFFERED, [own, "Your search"]] : OFFERED}
      on_change={(name) => {
        keep(own);
        app.set(on_table(name, k));
      }}
    />
  );
}
