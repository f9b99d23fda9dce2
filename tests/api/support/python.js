import { readdirSync } from "node:fs";
import { after } from "node:test";
import { STORED } from "../../../dist/index.js";
import { in_project } from "./common.js";

// These are the page's and are not in the public API, so they are taken from among the built modules.
const files = readdirSync(in_project("dist/modules")).filter((name) =>
  /^(session|calls)-/.test(name),
);
const modules = await Promise.all(files.map((file) => import(`../../../dist/modules/${file}`)));
const { PythonSession, run_single_call } = Object.assign({}, ...modules);

export { run_single_call };

export const session = await PythonSession.start({ on_event() {}, on_download() {} });
after(() => session.end());

/** The outputs and the calls of one run. */
export const run = (code, { scores = STORED, rows, ...cell } = {}) =>
  session.run({ code, exercise: "none", defaults: {}, ...cell }, scores, rows);

const text_of = ({ kind, line, text, hint }) =>
  kind === "text" || kind === "table"
    ? text
    : `[${kind}${line ? ` ${line}` : ""}] ${text ?? ""}${hint ? ` (${hint})` : ""}\n`;

/** All that a run shows. What is not printed text starts with its kind, as in `[error 3]`. */
export const shown = async (code, options) =>
  (await run(code, options)).outputs.map(text_of).join("").trimEnd();
