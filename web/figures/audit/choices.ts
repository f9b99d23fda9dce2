// How a control's change becomes the audit's next options.

import type { AuditOptions, Role } from "../../../wasm/api/boundary.ts";
import type { LayoutSummary, OpenLog } from "../../../wasm/text/errors.ts";

/** What was said of one score does not hold for the next. */
export const for_score = (score: string | undefined): AuditOptions => ({
  score,
  direction: undefined,
  test: undefined,
  include: undefined,
  noise: undefined,
  validation_size: undefined,
});

/** In another shape, every column has another role. */
export const for_shape = (shape: AuditOptions["shape"]): AuditOptions => ({
  ...for_score(undefined),
  ...Object.fromEntries(
    ["candidate", "item", "group", "state", "step", "folds"].map((name) => [name, undefined]),
  ),
  shape,
});

/** The layout on screen, less the answers that are still open, so that they are asked again. */
export function settled(layout: LayoutSummary, open: OpenLog | undefined): AuditOptions {
  const { score, direction, ...others } = layout.options as AuditOptions;
  return {
    ...others,
    ...(!open?.asks.score && { score }),
    ...(!open?.asks.direction && { direction }),
  };
}

/** Takes the column out of the option that names it, and puts it in the one for its new role. */
export function with_role(options: AuditOptions, name: string, role: Role): AuditOptions {
  const list = (option: Role, names: string | readonly string[] | false | undefined) => {
    const kept = [names || []].flat().filter((it) => it !== name);
    const all = role === option ? [...kept, name] : kept;
    return all.length > 0 ? all : undefined;
  };
  const one = (option: "group" | "state" | "step" | "test") =>
    role === option ? name : options[option] === name ? undefined : options[option] || undefined;
  const is_long = options.shape === "long";
  const was_score = options.score === name;
  return {
    ...options,
    candidate: list("candidate", options.candidate),
    item: list("item", options.item) ?? (is_long && options.item !== undefined ? false : undefined),
    ignore: list("ignored", options.ignore),
    group: one("group"),
    state: one("state"),
    step: one("step"),
    test: one("test") ?? (options.test === undefined ? undefined : false),
    // Other candidates have other states and other folds.
    include: undefined,
    folds: undefined,
    ...(is_long && (role === "score" || was_score) && for_score(was_score ? undefined : name)),
  };
}
