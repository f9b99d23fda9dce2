// A holdout stays shut until it is opened, and every look at it is kept in a record.

import type { Study } from "../../../wasm/api/boundary.ts";
import type { App } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_list_of, a_number, a_text, type Shaped, with_fields } from "../../app/state/shapes.ts";

/** A study without all that its holdout could give away. Figures draw from this while it is shut. */
export function searched_part(study: Study) {
  const { finding, on_holdout, missed, bets, chance, gains, winner, grid, ...rest } = study;
  const { holdout: _, ...winner_so_far } = winner;
  const { holdout: __, ...grid_so_far } = grid;
  return { ...rest, winner: winner_so_far, grid: grid_so_far, gains: gains?.folds };
}
export type Searched = ReturnType<typeof searched_part>;

/** `rules` tells one search from another, and `name` is how the list of looks calls it. */
const a_look = with_fields({
  rules: a_text,
  name: a_text,
  validation: a_number,
  holdout: a_number,
});
export type Look = Shaped<typeof a_look>;

/** One record for each market, whatever the search: all its searches share the same last days. */
export const LOOKS = saved("holdout-looks", a_list_of(a_look), []);

/** The study has two winners, and each takes a look of its own. */
export type Entrant = "winner" | "grid";

function rules_of({ settings, grid, winner }: Study, entrant: Entrant): string {
  const { count, seed, learner, scoring, horizon, shuffle } = settings;
  const own =
    entrant === "grid" ? [grid.logit__C, shuffle && seed] : [count, seed, learner, winner.inputs];
  return JSON.stringify([entrant, scoring, horizon, shuffle, ...own]);
}

export function holdout_of(app: App, market: string, study: Study, entrant: Entrant) {
  const [looks, keep] = app.kept(LOOKS, market);
  const rules = rules_of(study, entrant);
  const { holdout } = study[entrant];
  // The score is compared too, since a table's inputs can change while its market stays the same.
  const place = looks.findIndex((look) => look.rules === rules && look.holdout === holdout);
  const validation =
    entrant === "grid" ? Math.max(...study.grid.mean_test_score) : study.winner.validation;
  return {
    looks,
    /** This search's place among the looks, or -1 while its holdout is shut. */
    place,
    open(name: string) {
      if (place < 0) keep([...looks, { rules, name, validation, holdout }]);
    },
  };
}
