// What of the page's state an embed takes along, and a word on each thing that stays behind.

import type { App } from "../../app/state/app.ts";
import type { FigureName } from "../../app/state/names.ts";
import { WORK_PARAMS } from "../../app/state/params/train.ts";
import { on_table, read_recipe, STORED_TABLE } from "../../app/state/recipe.ts";
import { INITIAL, NAMES, type Name, type State } from "../../app/state/schema.ts";
import { all_work } from "../../app/state/work/records.ts";
import { pasted_in, rules_in, rules_link } from "../../figures/class/record.ts";
import type { FigureData } from "../../figures/credits.ts";
import { FIGURES } from "../../figures/list.ts";

/** What each student enters or does for themselves. */
const OWN_WORK = [...Object.keys(WORK_PARAMS), "student", "codes", "ran", "seeds"];

/** A hidden control counts too, since the Python box takes its value as a default. */
function settings_of(figure: FigureName, { hide }: State): Name[] {
  const { controls, reads = [] } = FIGURES[figure];
  const used = ["hide", "theme", ...controls, ...reads, ...hide];
  return NAMES.filter((name) => used.includes(name));
}

/** The rules of the class, or the word of the homework and the lab, as an embed names them. */
function class_settings(app: App, figure?: FigureName): Partial<State> {
  const { class_step, class_word, homework_word, data } = app.state;
  if (figure && figure !== "class") return { class_word: homework_word ?? class_word };
  const { class_data, ...rules } = rules_link(rules_in(app));
  // The teacher's later steps are empty without the codes.
  if (figure) return { ...rules, data: class_data, class_step: "play" };
  const step = class_step === "play" ? class_step : INITIAL.class_step;
  return {
    ...rules,
    class_data: class_data === data ? "" : class_data,
    class_step: step,
    homework_word,
  };
}

/** An embed takes only the settings that its figures use, and none of the teacher's own work. */
export function carried(app: App, figure?: FigureName): { state: State; notes: string[] } {
  const { state } = app;
  const has = (...names: FigureName[]) => !figure || names.includes(figure);
  const shows = (data: FigureData) => !figure || FIGURES[figure].data === data;
  const used = figure ? settings_of(figure, state) : NAMES;
  const settings = used.filter((name) => !OWN_WORK.includes(name));

  const work = all_work(app);
  const is_private = read_recipe(state.table).data === "file";
  const is_own = work.some((each) => each.kind === "search" && each.name === state.table);
  // Beside a locked Train, the teacher's search would give its test scores away.
  const is_secret = is_own && state.lock && has("search", "tune");
  const keeps_table = shows("search") && !is_private && !is_secret;
  const has_file =
    (shows("training") && state.data === "file") ||
    (shows("prices") && ["file", "table"].includes(state.prices)) ||
    (figure ?? state.view) === "audit";
  const notes = [
    shows("search") &&
      is_private &&
      "Your file stays on your machine, so students see the stored search in place of yours.",
    has_file && "A file that you have loaded stays on your machine. Students pick their own.",
    keeps_table &&
      is_own &&
      "Your search is named and not copied, so a student’s browser has to train it again.",
    has("search", "tune", "report") &&
      work.length > 0 &&
      "Your tries, picks and looks at the test stay here. Students start with none.",
    has("class") && pasted_in(app) && "The codes that you pasted stay here.",
  ];
  const embedded: State = {
    ...INITIAL,
    ...Object.fromEntries(settings.map((name) => [name, state[name]])),
    ...(has("class", "homework", "lab") && class_settings(app, figure)),
    figure: figure ?? "",
  };
  const { table, k } = on_table(keeps_table ? state.table : STORED_TABLE, embedded.k);
  return {
    state: { ...embedded, table, k: settings.includes("k") ? k : INITIAL.k },
    notes: notes.filter((note): note is string => Boolean(note)),
  };
}
