import { choice_param, whole_param } from "../param.ts";

export const TEACH_PARAMS = {
  /** The lecture that is being presented, and 0 for none. */
  lecture: whole_param(0, 0, 2),
  slide: whole_param(1, 1, 99),
  shelf: choice_param(["first", "second", "play", "work"]),
};
