import {
  DEFAULT_TREES,
  MAX_COUNT,
  METRICS,
  RANDOM_SETTINGS,
  SETTING_NAMES,
  type TreeSetting,
} from "../../../../wasm/api/boundary.ts";
import { origin_text, read_origin } from "../origin.ts";
import { choice_param, flag_param, option_param, type Param, whole_param } from "../param.ts";
import { DATA_NAMES, read_recipe } from "../recipe.ts";
import { MOST_BY_HAND, read_setting_value, tried_param } from "../tries.ts";

const setting_param = (name: keyof TreeSetting): Param<number | null> => ({
  initial: DEFAULT_TREES[name],
  read: (_, text) => read_setting_value(name, text),
});

const SETTING_PARAMS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, setting_param(name)]),
) as {
  [Name in keyof TreeSetting]: Param<TreeSetting[Name]>;
};

export const NO_PICK = -1;

export const TRAIN_PARAMS = {
  mode: choice_param(["search", "one"]),
  data: choice_param(DATA_NAMES),
  metric: choice_param(["default", ...METRICS]),
  count: option_param(RANDOM_SETTINGS.count),
  search_seed: option_param(RANDOM_SETTINGS.seed),
  ...SETTING_PARAMS,
  lock: flag_param(false),
};

const search_param: Param<string> = {
  initial: "",
  read(_, text) {
    if (text) read_recipe(text);
    return text;
  },
};

/** A student's latest work, which work/link.ts reads and writes. No control sets these. */
export const WORK_PARAMS = {
  /** A search whose test has been opened, named as `table` would name it. */
  searched: search_param,
  /** The setting that the student committed to, where that is not the best on validation. */
  pick: whole_param(NO_PICK, NO_PICK, MAX_COUNT),
  looks: whole_param(0, 0, Number.MAX_SAFE_INTEGER),
  /** A search whose test is still locked. */
  locked: search_param,
  locked_pick: whole_param(NO_PICK, NO_PICK, MAX_COUNT),
  tried: tried_param,
  /** The metric or the class that the tries belong to, whatever the controls now say. */
  tried_for: { initial: "", read: (_, text) => text } as Param<string>,
  /** The index of the try that the student picked, where that is not the best on validation. */
  tried_pick: whole_param(NO_PICK, NO_PICK, MOST_BY_HAND),
  /** The file that the tries were made on, if it was one. */
  tried_file: {
    initial: "",
    read: (_, text) => text && origin_text(read_origin(text)),
  } as Param<string>,
  /** How many tries there were at the last look at the test. */
  opened: whole_param(0, 0, MOST_BY_HAND),
  /** Which of the two is the latest, and so the one on the report card. */
  card: choice_param(["search", "tune"]),
};
