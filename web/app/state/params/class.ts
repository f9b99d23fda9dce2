import { CLASS_RULES } from "../../../../wasm/api/boundary.ts";
import { choice_param, option_param, type Param } from "../param.ts";

const name_param: Param<string> = option_param(CLASS_RULES.word);

export const CLASS_PARAMS = {
  activity: choice_param(["game", "homework"]),
  student: name_param,
  class_word: name_param,
  class_tries: option_param(CLASS_RULES.tries),
  /** `play` is the student's side, and the others are the teacher's. */
  class_step: choice_param(["invite", "collect", "validation", "test", "play"]),
  /** The codes that the teacher pasted, with commas between. */
  codes: { initial: "", read: (_, text) => text } as Param<string>,
};
