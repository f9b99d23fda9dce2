import { whole } from "../../text/checks.ts";
import { type CurseResult, curse } from "../curse.ts";
import { load_elec2 } from "../elec2.ts";
import { type ReportCard, report_card } from "../lesson/report-card.ts";
import { checked, type Given, is } from "../options.ts";
import { load_brent, type PriceSeries, simulate_returns } from "../returns/prices.ts";
import type { Study } from "../returns/study.ts";
import { walk_forward } from "../returns/walk-forward.ts";
import { RUN, type RunOptions } from "../run-options.ts";
import { search } from "../search.ts";
import { MOST_STUDENTS } from "./class-game.ts";
import { type Homework, homework } from "./homework.ts";
import { KEY_OPTIONS } from "./options.ts";

type StudyAnswer = Pick<Study, "winner" | "best_by_luck">;

export interface HomeworkKey extends Homework {
  lesson_one?: {
    by_time: CurseResult;
    same_months: CurseResult;
    /** The same two at K = 1, where nothing is chosen. */
    blind: { by_time: CurseResult; same_months: CurseResult };
    card: ReportCard;
  };
  lesson_two?: { brent: StudyAnswer; simulated: StudyAnswer };
}

const OPTIONS = { ...KEY_OPTIONS, ...RUN };
export type HomeworkOptions = Given<typeof OPTIONS>;

async function lesson_one({ k, count, seed }: Homework, run: RunOptions) {
  const scores = await search(await load_elec2(), { ...run, count, seed });
  run.signal?.throwIfAborted();
  return {
    by_time: curse(k, false, seed),
    same_months: curse(k, true, seed),
    blind: { by_time: curse(1, false, seed), same_months: curse(1, true, seed) },
    card: report_card({ scores }),
  };
}

async function lesson_two({ models: count, signal, seed }: Homework, run: RunOptions) {
  const answer = async (prices: PriceSeries): Promise<StudyAnswer> => {
    const { winner, best_by_luck } = await walk_forward(prices, { ...run, count, seed });
    return { winner, best_by_luck };
  };
  return {
    brent: await answer(await load_brent()),
    simulated: await answer(simulate_returns({ signal, seed })),
  };
}

/** What each student should find. Progress counts students. */
export async function homework_key(
  names: readonly string[],
  options: HomeworkOptions = {},
): Promise<HomeworkKey[]> {
  const { word, lesson, on_progress, ...run } = checked(OPTIONS, options);
  const sheets = is
    .list_of(is.text)
    .check("names", names)
    .map((name) => homework(name, word));
  const total = whole("The number of names", sheets.length, 1, MOST_STUDENTS);
  const keys: HomeworkKey[] = [];
  for (const sheet of sheets) {
    keys.push({
      ...sheet,
      ...(lesson !== 2 && { lesson_one: await lesson_one(sheet, run) }),
      ...(lesson !== 1 && { lesson_two: await lesson_two(sheet, run) }),
    });
    on_progress?.({ done: keys.length, total, fraction: keys.length / total });
  }
  return keys;
}
