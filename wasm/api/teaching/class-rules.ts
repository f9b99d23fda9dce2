// What a teacher fixes for a class, and the settings that its students may try.

import { least } from "d3-array";
import type { TreeSetting } from "../../bindings/core.ts";
import { checked, type Given } from "../options.ts";
import { draw_settings } from "../search.ts";
import { SETTING_NAMES } from "../setting.ts";
import { student_name, student_seed } from "./names.ts";
import { CLASS_RULES } from "./options.ts";

export type ClassRules = Given<typeof CLASS_RULES>;

export const rules_of = (rules: ClassRules) => checked(CLASS_RULES, rules, "rule");

export type Stops = { [Name in keyof TreeSetting]: readonly TreeSetting[Name][] };

/**
 * A code holds each value's place in these lists, so changing them needs a new version of the code.
 * They end where the lesson's search does, which bounds the time that a class takes to judge.
 */
export const CLASS_STOPS: Stops = {
  learning_rate: [0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3],
  max_leaf_nodes: [4, 8, 12, 16, 24, 31, 48, 64],
  max_depth: [2, 3, 4, 5, 6, 8, 12, null],
  min_samples_leaf: [5, 10, 20, 35, 50, 100, 150, 200],
  l2_regularization: [0, 0.001, 0.01, 0.1, 0.3, 1, 3, 10],
  max_iter: [25, 50, 75, 100, 150, 200, 300, 400],
};

export const setting_from = (value_of: (name: keyof TreeSetting) => number | null | undefined) =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, value_of(name)])) as unknown as TreeSetting;

/** The nearest setting that a class allows. */
export const class_setting = (setting: TreeSetting): TreeSetting =>
  setting_from((name) => {
    const value = setting[name];
    if (value === null) return null;
    const stops = [...CLASS_STOPS[name]].filter((stop) => stop !== null);
    return least(stops, (stop) => Math.abs(stop - value));
  });

/** A random setting for each of a student's tries, which depends on their name and the class's word. */
export function dealt_settings(name: string, rules: ClassRules = {}): TreeSetting[] {
  const { word, tries } = rules_of(rules);
  return draw_settings(tries, student_seed(student_name(name), word)).map(class_setting);
}
