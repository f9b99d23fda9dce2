import { readFileSync } from "node:fs";
import { in_project } from "./common.js";

const source = readFileSync(in_project("wasm/api/python/box/lab_solutions.py"), "utf8");

/** The code of each part's solution, as a student would type it. */
export const SOLUTIONS = source
  .split(/^(?=def )/m)
  .slice(1)
  .map((code) => `from math import e\nfrom statistics import NormalDist\n${code}`);
