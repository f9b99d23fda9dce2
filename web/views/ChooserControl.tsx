import { useApp } from "../app/state/app.ts";
import { row_words } from "../figures/shared/row-words.ts";
import { Choice, Options } from "../ui/controls.tsx";
import type { Chooser } from "./list.ts";

/** Chooses a row's figure: in one step or, with groups, first the picture and then its state. */
export function ChooserControl({ param, label, options, groups }: Chooser) {
  const app = useApp();
  const rows = row_words(app.scores.source);
  const labelled = (values: string[]) =>
    Object.fromEntries(
      values.map((value) => {
        const [text = ""] = options[value] ?? [];
        return [value, typeof text === "string" ? text : text(rows)];
      }),
    );
  if (!groups)
    return <Choice param={param} label={label} options={labelled(Object.keys(options))} />;
  if (!app.shows(param)) return null;
  const [group = "", states = []] =
    Object.entries(groups).find(([, values]) => values.includes(app.state[param])) ?? [];
  return (
    <div class="controls chooser">
      <Options
        label={label}
        value={group}
        options={Object.fromEntries(Object.keys(groups).map((name) => [name, name]))}
        on_change={(name) => app.set({ [param]: groups[name]?.[0] })}
      />
      {states.length > 1 && <Choice param={param} label="Show" options={labelled(states)} />}
    </div>
  );
}
