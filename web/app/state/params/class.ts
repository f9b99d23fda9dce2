import { CLASS_RULES } from "../../../../wasm/api/boundary.ts";
import { choice_param, option_param, type Param } from "../param.ts";
import { DATA_NAMES, type DataName } from "../recipe.ts";

const name_param: Param<string> = option_param(CLASS_RULES.word);

export const CLASS_PARAMS = {
  activity: choice_param(["game", "homework", "lab"]),
  student: name_param,
  class_word: name_param,
  /** Until it is set, the class plays on `data`, which Train changes too. */
  class_data: { ...choice_param(DATA_NAMES), initial: "" } as Param<DataName | "">,
  /** Until it is set, the homework takes `class_word`. */
  homework_word: { ...name_param, initial: null } as Param<string | null>,
  lab_part: choice_param(["1", "2", "3", "4", "5", "6", "7", "card"]),
  class_tries: option_param(CLASS_RULES.tries),
  /** `play` is the student's side, and the others are the teacher's. */
  class_step: choice_param(["invite", "collect", "validation", "test", "play"]),
  /** The codes that the teacher pasted, with commas between. */
  codes: { initial: "", read: (_, text) => text } as Param<string>,
};
