// A student's work in the lab, which outlives a reload.

import type { Lab } from "../../../wasm/api/boundary.ts";
import { LAB_PARTS } from "../../../wasm/text/lab.ts";
import type { App } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_list_of, a_number, a_text, maybe, with_fields } from "../../app/state/shapes.ts";

/** By part alone, so that a student who corrects their name keeps their code. */
export const DRAFT = saved("lab-code", maybe(a_text), undefined);

/** The latest code that passed, with its numbers. Those hold for one seed's prices only. */
const PASS = saved(
  "lab-pass",
  maybe(with_fields({ code: a_text, numbers: a_list_of(a_number) })),
  undefined,
);

/** `part` counts from 0 here, and from 1 in what is saved. */
export const pass_of = (app: App, { seed }: Lab, part: number) =>
  app.kept(PASS, `${seed}-${part + 1}`);

/** Each part with its pass, if it has one, and the points earned in all. */
export function marks_of(app: App, lab: Lab) {
  const parts = LAB_PARTS.map((part, at) => ({ ...part, pass: pass_of(app, lab, at)[0] }));
  const sum = (some: typeof parts) => some.reduce((total, { points }) => total + points, 0);
  return { parts, points: `${sum(parts.filter(({ pass }) => pass))} of ${sum(parts)} points` };
}
