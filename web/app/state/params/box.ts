import { choice_param } from "../param.ts";

const EXERCISE_NAMES = ["winner", "seeds", "curse", "luck", "top", "search"] as const;
export type ExerciseName = (typeof EXERCISE_NAMES)[number];

// A link names an exercise and never holds code, so that opening one runs nothing of a stranger's.
export const BOX_PARAMS = { exercise: choice_param(["none", ...EXERCISE_NAMES]) };
