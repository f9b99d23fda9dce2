// What a student can do to a round of tuning by hand. A try, like a look, cannot be taken back.

import type { TreeSetting } from "../../../wasm/api/boundary.ts";
import { InputError } from "../../../wasm/text/errors.ts";
import type { App } from "../../app/state/app.ts";
import { NO_PICK } from "../../app/state/params/train.ts";
import type { DataName } from "../../app/state/recipe.ts";
import { MOST_BY_HAND, try_text } from "../../app/state/tries.ts";
import { looked_at, record, rows_chosen, work_on } from "../../app/state/work/records.ts";
import { is_in_class, type Round } from "../../app/state/work/types.ts";

const UNPLAYED = { tries: [], pick: NO_PICK, opened: 0, player: "" };

/** The round that these controls choose. It is empty until the first try. */
export function round_on(app: App, data: DataName, rules: string): Round {
  const rows = rows_chosen(app, data);
  const rounds = work_on(app, rows).filter((work) => work.kind === "tune");
  const found = rounds.findLast((round) => round.rules === rules);
  return found ?? { kind: "tune", ...rows, rules, looks: 0, ...UNPLAYED };
}

export const is_committed = ({ tries, opened }: Round): boolean =>
  tries.length > 0 && opened >= tries.length;

export const place_among = ({ tries }: Round, setting: TreeSetting): number =>
  tries.indexOf(try_text(setting));

/** In a class only the teacher opens the test, so a commit there is no look. */
function committed(app: App, round: Round): Round {
  const done = { ...round, opened: round.tries.length };
  return is_in_class(round) ? done : looked_at(app, done);
}

export const commit_tries = (app: App, round: Round) => record(app, committed(app, round));

/** A setting that was tried before adds nothing to K. With `look`, its test score is shown at once. */
export function add_try(app: App, round: Round, setting: TreeSetting, look: boolean): void {
  if (place_among(round, setting) >= 0) return;
  if (round.tries.length >= MOST_BY_HAND) {
    throw new InputError(
      `A link holds at most ${MOST_BY_HAND} tries. Start again, or run a search.`,
    );
  }
  const longer = { ...round, tries: [...round.tries, try_text(setting)], pick: NO_PICK };
  record(app, look ? committed(app, longer) : longer, setting);
}

/** The looks stay, since the test has been seen all the same. */
export const start_again = (app: App, round: Round) => record(app, { ...round, ...UNPLAYED });
