import { basename } from "node:path";
import type { Command } from "commander";
import { AUDIT_OPTIONS, type Audit, audit, GATE, NotReal } from "../api/boundary.ts";
import * as words from "../text/audit.ts";
import { curve_rows, lines_of, shape_text } from "../text/audit-card.ts";
import { is_question, type LogQuestion } from "../text/errors.ts";
import { aligned, plural } from "../text/format.ts";
import { with_options } from "./flags.ts";
import { open_inputs } from "./input.ts";
import { print, wrapped } from "./output.ts";
import { proposal_text } from "./proposal.ts";

const LONGEST_LINE = 100;

/** The report card. A long value, such as the list of ties, runs on below itself. */
function card_text(result: Audit): string {
  const lines = lines_of(result);
  const room = LONGEST_LINE - Math.max(...lines.map(([name]) => name.length)) - 2;
  const rows = lines.flatMap(([name, value]) =>
    wrapped(value, room, value.includes("; "))
      .split("\n")
      .map((part, at) => [at === 0 ? name : "", part]),
  );
  return aligned(rows, 2);
}

function curve_table(result: Audit): string {
  const write = words.writer_for(result);
  const [heads = [], ...rows] = curve_rows(result);
  const shown = rows.filter(
    (row) => row === rows.at(-1) || [1, 5, 20, 50].includes(Number(row[0])),
  );
  const cells = shown.map(([k, ...scores]) => [`${k}`, ...scores.map(Number).map(write)]);
  return aligned([heads.map(String), ...cells]);
}

const audit_report = (name: string, result: Audit): string =>
  [
    wrapped(`${name}: ${shape_text(result)}`, LONGEST_LINE),
    card_text(result),
    (!result.log.folds || result.standings) && curve_table(result),
    wrapped(words.verdict_of(result, true)),
    wrapped([...words.cautions_of(result), words.DRIFT].join(" ")),
  ]
    .filter(Boolean)
    .join("\n\n");

export function add_audit(program: Command): void {
  const command = program
    .command("audit")
    .description("read a tuning log, and estimate how much of its winner's lead is real")
    .argument(
      "<LOG...>",
      "a tuning log or results by item: files, a folder, or - for standard input",
    );
  with_options(command, { ...AUDIT_OPTIONS, ...GATE }, async (flags, paths: string[]) => {
    const { json, require_real, ...options } = flags;
    const files = await open_inputs(paths);
    const result = await audit(files, options).catch((error) => {
      if (!is_question(error) || !error.proposal) throw error;
      throw Object.assign(error, { printed: proposal_text(error as LogQuestion, paths, flags) });
    });
    const { trials: _, table: __, ...figures } = result;
    const said = { verdict: words.verdict_of(result), cautions: words.cautions_of(result) };
    const name = files.length > 1 ? plural(files.length, "file") : basename(files[0]?.name ?? "");
    print(json, { ...figures, ...said }, () => audit_report(name, result));
    if (require_real && result.finding !== "real") throw new NotReal(result);
  });
}
