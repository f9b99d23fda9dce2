// The settings tried by hand, as a link holds them: the data's name, then each setting's six values.

import { SETTING_NAMES, setting_of, type TreeSetting } from "../../../wasm/api/boundary.ts";
import { one_of, refuse, typed_number, whole } from "../../../wasm/text/checks.ts";
import type { Param } from "./param.ts";
import { DATA_NAMES, type DataName } from "./recipe.ts";

export const MOST_BY_HAND = 200;

export function read_setting_value(name: keyof TreeSetting, text: string): number | null {
  const unlimited = name === "max_depth" && /^(none|null)$/i.test(text);
  return setting_of({ [name]: unlimited ? null : typed_number(text) })[name];
}

export const try_text = (setting: TreeSetting): string =>
  SETTING_NAMES.map((name) => setting[name] ?? "none").join("_");

export function read_try(text: string): TreeSetting {
  const values = text.split("_");
  if (values.length !== SETTING_NAMES.length)
    refuse("A setting that was tried", "six values, such as 0.1_31_none_20_0_100", text);
  const read = SETTING_NAMES.map((name, at) => [name, read_setting_value(name, `${values[at]}`)]);
  return Object.fromEntries(read);
}

export function read_tries(text: string): { data: DataName; settings: TreeSetting[] } {
  const [data, ...tries] = text.split(",");
  whole("The number of settings tried", tries.length, 0, MOST_BY_HAND);
  return { data: one_of("The data of the tries", data, DATA_NAMES), settings: tries.map(read_try) };
}

export const tried_param: Param<string> = {
  initial: "",
  read(_, text) {
    if (text) read_tries(text);
    return text;
  },
};
