// One file or several, as one table and the tool that wrote it.

import { group, range } from "d3-array";
import { naming } from "../../text/errors.ts";
import { is_json, parse_json } from "../formats/json.ts";
import { read_table, type Table, type TableOptions } from "../table.ts";
import { folded, one_line, text_of } from "../text.ts";
import { type Converted, converted_table, JSON_EXPORTS } from "./exports.ts";
import { type Tool, tool_with } from "./tools.ts";

export interface LogFile {
  /** With its folders, parted by slashes. */
  path: string;
  file: Blob;
}

export interface Source extends Pick<Table, "names" | "skipped"> {
  tool: Tool | undefined;
  size: number;
  cells(column: number): (row: number) => string;
  numbers(column: number, rows: number[]): Float64Array;
  where(row: number): string;
}

type Part = { label: string; table: Table; tool: Tool | undefined };

/** The part of each path that the others do not share, without the file's ending. */
function labels_of(paths: string[]): string[] {
  if (paths.length === 1) return [""];
  const parts = paths.map((path) => path.replace(/(\.[a-z]\w{1,4}){1,2}$/i, "").split("/"));
  const shared = new Set(parts[0]?.filter((part) => parts.every((own) => own.includes(part))));
  const labels = parts.map((own) => one_line(own.filter((part) => !shared.has(part)).join("/")));
  const are_distinct = new Set(labels).size === paths.length && labels.every(Boolean);
  return are_distinct ? labels : paths.map((path, at) => `${one_line(path) || "file"} (${at + 1})`);
}

/** A tool's folder holds other files too, and those are passed over. */
async function converted_json(files: (LogFile & { label: string })[]) {
  const texts = await Promise.all(
    files.map(async ({ file }) => (is_json(await file.slice(0, 1000).text()) ? text_of(file) : "")),
  );
  for (const { marks, convert } of JSON_EXPORTS) {
    const own = [];
    for (const [at, file] of files.entries()) {
      const text = texts[at] as string;
      if (!marks.every((mark) => mark.test(text))) continue;
      own.push({
        ...file,
        value: await naming(files.length > 1 && file.path, () => parse_json(text)),
      });
    }
    try {
      const converted = own.length > 0 && convert(own);
      if (converted && (converted.tool || files.length === 1)) return converted;
    } catch (error) {
      // A file with a tool's words but another shape is read as any other table.
      if (!(error instanceof TypeError)) throw error;
    }
  }
  return undefined;
}

async function part_of({ records, tool, is_turned }: Converted, label: string): Promise<Part> {
  const table = await read_table(new Blob([JSON.stringify(records)]));
  if (is_turned) table.where = (row) => `column ${row + 2}`;
  return { label, table, tool: tool ?? tool_with(table.names) };
}

function single({ table, tool }: Part): Source {
  const cells = (column: number) => (row: number) => table.text(row, column);
  const numbers = (column: number, rows: number[]) => {
    const all = table.numbers(column);
    return rows.length === all.length ? all : Float64Array.from(rows, (row) => all[row] as number);
  };
  return { ...table, tool, size: table.rows, cells, numbers };
}

/** The columns that say where each file is from. Folders that hold the same files are the candidates. */
function origin_columns(labels: string[], taken: string[]): [string, (label: string) => string][] {
  const folder = (label: string) => label.slice(0, Math.max(0, label.lastIndexOf("/")));
  const file = (label: string) => label.slice(label.lastIndexOf("/") + 1);
  const repeat = (part: typeof file) => new Set(labels.map(part)).size < labels.length;
  const name = taken.includes("file") ? "file name" : "file";
  if (!repeat(folder) || !repeat(file)) return [[name, (label) => label]];
  return [
    [name, folder],
    ["file in folder", file],
  ];
}

/** Several files' rows one after another, and last the columns that name the file. */
function stacked(parts: Part[]): Source {
  const headings = parts.flatMap(({ table }) => table.names);
  const own = [...group(headings, folded).values()].map(([first]) => first as string);
  const added = origin_columns(
    parts.map(({ label }) => label),
    own,
  );
  const origins = parts.flatMap((part) => range(part.table.rows).map((row) => ({ part, row })));
  const origin = (index: number) => origins[index] as (typeof origins)[number];
  const places = (column: number) => {
    const is_own = (name: string) => folded(name) === folded(own[column] ?? "");
    return new Map(parts.map((it) => [it, it.table.names.findIndex(is_own)]));
  };
  const [{ tool }] = parts as [Part];
  return {
    tool: parts.every((it) => it.tool?.name === tool?.name) ? tool : undefined,
    names: [...own, ...added.map(([name]) => name)],
    size: origins.length,
    skipped: parts.flatMap(({ table }) => table.skipped),
    where: (index) =>
      `${origin(index).part.label}, ${origin(index).part.table.where(origin(index).row)}`,
    cells(column) {
      const at = places(column);
      return (index) => {
        const { part, row } = origin(index);
        const place = at.get(part) as number;
        return (
          added[column - own.length]?.[1](part.label) ??
          (place < 0 ? "" : part.table.text(row, place))
        );
      };
    },
    numbers(column, rows) {
      const all = [...places(column)].flatMap(([{ table }, at]) =>
        at < 0 ? Array(table.rows).fill(Number.NaN) : [...table.numbers(at)],
      );
      return Float64Array.from(rows, (row) => all[row]);
    },
  };
}

export async function read_source(files: LogFile[], options: TableOptions): Promise<Source> {
  const labels = labels_of(files.map(({ path }) => path));
  const labelled = files.map((file, at) => ({ ...file, label: labels[at] as string }));
  const from_json = options.sheet === undefined && (await converted_json(labelled));
  if (from_json) return single(await part_of(from_json, ""));
  const parts: Part[] = [];
  for (const { path, file, label } of labelled) {
    const table = await naming(files.length > 1 && path, () => read_table(file, options));
    const converted = converted_table(table);
    parts.push(
      converted ? await part_of(converted, label) : { label, table, tool: tool_with(table.names) },
    );
  }
  return parts.length > 1 ? stacked(parts) : single(parts[0] as Part);
}
