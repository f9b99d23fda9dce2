import type { Command } from "commander";
import { AUDIT_OPTIONS, type Audit, audit, GATE, NotReal } from "../api/boundary.ts";
import * as words from "../text/audit.ts";
import { curve_rows, lines_of, shape_text } from "../text/audit-card.ts";
import { aligned } from "../text/format.ts";
import { with_options } from "./flags.ts";
import { open_input } from "./input.ts";
import { print } from "./output.ts";

const one_line = (text: string) => text.replace(/\s+/g, " ");
const wrapped = (text: string) =>
  one_line(text)
    .replace(/(.{1,80})(?: |$)/g, "$1\n")
    .trimEnd();

function curve_table(result: Audit): string {
  const write = words.writer_for(result);
  const [heads = [], ...rows] = curve_rows(result);
  const shown = rows.filter(
    (row) => row === rows.at(-1) || [1, 5, 20, 50].includes(Number(row[0])),
  );
  const cells = shown.map(([k, ...scores]) => [`${k}`, ...scores.map(Number).map(write)]);
  return aligned([heads.map(String), ...cells]);
}

function audit_report(name: string, result: Audit): string {
  const { log, estimate, winner } = result;
  const lines = lines_of(result).map((line) => line.map(one_line));
  const unknown = estimate === null && winner.test === null;
  return [
    one_line(`${name}: ${shape_text(result)}`),
    aligned(lines, 2),
    (!log.folds || result.standings) && curve_table(result),
    wrapped(words.verdict_of(result)),
    unknown &&
      `For an estimate now, give ${result.takes_size ? "--validation-size or " : ""}--noise.`,
    wrapped([...words.cautions_of(result), words.DRIFT].join(" ")),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function add_audit(program: Command): void {
  const command = program
    .command("audit")
    .description("read a tuning log, and estimate how much of its winner's lead is real")
    .argument("<LOG>", "a tuning log or results by item, or - for standard input");
  with_options(command, { ...AUDIT_OPTIONS, ...GATE }, async (flags, path: string) => {
    const { json, require_real, ...options } = flags;
    const file = await open_input(path);
    const result = await audit(file, options);
    const { trials: _, table: __, ...figures } = result;
    const said = { verdict: words.verdict_of(result), cautions: words.cautions_of(result) };
    print(json, { ...figures, ...said }, () => audit_report(file.name, result));
    if (require_real && result.finding !== "real") throw new NotReal(result);
  });
}
