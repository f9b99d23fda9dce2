import { is, rule } from "../options.ts";
import { MOST_TRIES, tidy_name } from "./names.ts";

/** What a teacher fixes for a class. */
export const CLASS_RULES = {
  /** Sets this class apart from others. */
  word: rule((name, value) => tidy_name(name, value), "text").or(""),
  /** The data set's name in the link. */
  data: is.text.or("elec2"),
  tries: is.whole(1, MOST_TRIES).or(10),
};

export const KEY_OPTIONS = {
  word: is.text.or("").described("the class's word, if the students' link has one", "WORD"),
  lesson: is.whole(1, 2).described("1 or 2: by default both"),
};
