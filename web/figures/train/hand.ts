// The settings that a student has tried by hand. Like a look at the test, a try cannot be taken
// back: after the Back button, what this tab remembers stands in for the link's shorter list.

import type { TreeSetting } from "../../../wasm/api/boundary.ts";
import { InputError } from "../../../wasm/text/errors.ts";
import type { App } from "../../app/state/app.ts";
import { own_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { another_look } from "../../app/state/looks.ts";
import { NO_PICK } from "../../app/state/params/train.ts";
import type { DataName } from "../../app/state/recipe.ts";
import type { State } from "../../app/state/schema.ts";
import { MOST_BY_HAND, read_tries, try_text } from "../../app/state/tries.ts";

const HAND = kept<{ work: Work; rows: unknown; game: string } | undefined>(undefined);

type Work = Pick<State, "tried" | "tried_pick" | "tried_file" | "opened">;

export interface Hand extends Work {
  data: DataName;
  settings: TreeSetting[];
  /** Whether the student has committed since their last try. */
  is_committed: boolean;
}

const NONE: Work = { tried: "", tried_pick: NO_PICK, tried_file: "", opened: 0 };

/** What tells one data set from another: its name, or the rows that were read from a file. */
export const rows_named = (app: App, data: DataName) =>
  data === "file" ? own_dataset(app)[0] : data;

const memory = (app: App) => app.kept(HAND);

const game_of = ({ class_step, class_word }: State) =>
  class_step === "play" ? `class ${class_word}` : "";

const data_of = (app: App, { tried }: Work) => (tried ? read_tries(tried).data : app.state.data);

function work_of(app: App): Work {
  const [known] = memory(app);
  const { tried, tried_pick, tried_file, opened } = app.state;
  const goes_on =
    known?.game === game_of(app.state) && `${known.work.tried},`.startsWith(tried && `${tried},`);
  if (!known || !goes_on) return { tried, tried_pick, tried_file, opened };
  return known.rows === rows_named(app, data_of(app, known.work)) ? known.work : NONE;
}

/** The tries, on whichever data they were made or, given `data`, only if on that. */
export function hand_of(app: App, data?: DataName): Hand {
  const any = work_of(app);
  const work = data && data !== data_of(app, any) ? NONE : any;
  const settings = work.tried ? read_tries(work.tried).settings : [];
  const is_committed = settings.length > 0 && work.opened >= settings.length;
  return { ...work, data: data ?? data_of(app, work), settings, is_committed };
}

function record(
  app: App,
  { tried, tried_pick, tried_file, opened }: Work,
  more: Partial<State> = {},
): void {
  const work = { tried, tried_pick, tried_file, opened };
  memory(app)[1]({ work, rows: rows_named(app, data_of(app, work)), game: game_of(app.state) });
  app.set({ ...work, ...more });
}

export const place_among = ({ settings }: Hand, setting: TreeSetting): number =>
  settings.map(try_text).indexOf(try_text(setting));

/** A setting that was tried before adds nothing to K. With `look`, its test score is shown at once. */
export function add_try(app: App, data: DataName, setting: TreeSetting, look: boolean): void {
  const hand = hand_of(app, data);
  if (place_among(hand, setting) >= 0) return;
  const k = hand.settings.length + 1;
  if (k > MOST_BY_HAND)
    throw new InputError(
      `A link holds at most ${MOST_BY_HAND} tries. Start again, or run a search.`,
    );
  const own = data === "file" ? own_dataset(app)[0]?.origin : "";
  const tried_file = hand.tried_file || own || "";
  const tried = `${hand.tried || data},${try_text(setting)}`;
  record(
    app,
    { tried, tried_pick: NO_PICK, tried_file, opened: look ? k : hand.opened },
    { ...setting, card: "tune", ...(look && another_look(app)) },
  );
}

export const pick_try = (app: App, hand: Hand, tried_pick: number) =>
  record(app, { ...hand, tried_pick });

export const commit_tries = (app: App, hand: Hand, look: boolean) =>
  record(
    app,
    { ...hand, opened: hand.settings.length },
    { card: "tune", ...(look && another_look(app)) },
  );

export const forget_tries = (app: App) => record(app, NONE, { card: "search" });
