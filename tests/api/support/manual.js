import { readFileSync } from "node:fs";
import { in_project } from "./common.js";

const manual = readFileSync(in_project("docs/python.md"), "utf8");

/** Each program in the box's manual, with what the manual says that it prints. */
export const PYTHON_EXAMPLES = Array.from(
  manual.matchAll(/```python\n([^`]*)```\n\n```\n([^`]*)```/g),
  ([, code, printed]) => [code, printed.trimEnd()],
);
