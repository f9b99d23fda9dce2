// Tells a file's format by its first bytes. Workers cannot load scripts on demand, so workbooks and
// Markdown are converted to CSV here, on the calling thread.

import { refuse } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { check_bytes } from "../limits.ts";
import { text_of } from "../text.ts";

/** A string is the file's text. */
export type FileInput = Blob | Uint8Array | string;

const with_pandas = (reader: string) =>
  `Export its table with pandas.${reader}.to_csv("table.csv", index=False).`;

const PICTURE = "a picture, not a table. Pick the table that it was made from.";

/** The first bytes of formats that are not read, and the advice for each. */
const NO_TABLES: [string[], string][] = [
  [["\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF", "<svg"], PICTURE],
  [["%PDF-"], "a PDF document. Copy its table into a spreadsheet, and save that as CSV."],
  [["PAR1"], `Parquet. ${with_pandas("read_parquet(path)")}`],
  [["ARROW1"], `Feather. ${with_pandas("read_feather(path)")}`],
  [["\x89HDF"], `HDF5. ${with_pandas("read_hdf(path)")}`],
  [["\x93NUMPY"], `a NumPy array. ${with_pandas("DataFrame(numpy.load(path))")}`],
  [
    ["\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05"],
    'a pickle, which only Python can open. Export a table from it, such as pandas.DataFrame(search.cv_results_).to_csv("log.csv").',
  ],
  [["X\n\0\0", "RDX"], 'R data. Export its table with write.csv(table, "table.csv").'],
  [["\xd0\xcf\x11\xe0"], "an old or a locked Excel workbook. Save it as .xlsx or as CSV."],
  [["BZh9", "\xfd7zXZ", "7z\xbc\xaf", "Rar!", "\x28\xb5\x2f\xfd"], "an archive. Unpack it first."],
];

/** A database names its tables near its start. */
function database_text(start: string): string {
  if (start.includes("study_directions")) {
    return 'an Optuna database. Export its trials with optuna.load_study(study_name=NAME, storage="sqlite:///PATH").trials_dataframe().to_csv("log.csv").';
  }
  return start.includes("run_uuid")
    ? 'an MLflow database. Export its runs with mlflow.search_runs().to_csv("log.csv").'
    : `an SQLite database. ${with_pandas("read_sql(query, sqlite3.connect(path))")}`;
}

function other_format(start: string): string | undefined {
  if (start.startsWith("SQLite format 3")) return database_text(start);
  if (/^\s*<[?!a-z][^,;\t]{0,500}>\s*</i.test(start)) {
    return "XML or a web page, not a table. Copy its table into a spreadsheet, and save that as CSV.";
  }
  return NO_TABLES.find(([marks]) => marks.some((mark) => start.startsWith(mark)))?.[1];
}

async function gunzip(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch(() => {
      throw new InputError("The file is a damaged gzip archive.");
    });
    if (!value) return new Blob(parts);
    size += value.length;
    check_bytes(size, "Unpacked, the file");
    parts.push(value);
  }
}

// The line below a Markdown table's header.
const RULE = /\n[ |:]*-[-: ]*\|[-|: ]*\r?\n/;
const START_BYTES = 2 ** 16;
const MOST_WRAPPINGS = 2;

async function unwrapped(file: Blob, sheet: string | undefined, depth = 0): Promise<Blob> {
  const bytes = new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer());
  const start = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  if (depth < MOST_WRAPPINGS && start.startsWith("\x1f\x8b")) {
    return unwrapped(await gunzip(file), sheet, depth + 1);
  }
  if (depth < MOST_WRAPPINGS && start.startsWith("PK\x03\x04")) {
    const { open_archive } = await import("./workbook.ts");
    return unwrapped(await open_archive(file, sheet), sheet, depth + 1);
  }
  const other = other_format(start);
  if (other) throw new InputError(`The file is ${other}`);
  if (!start.includes("--") || !RULE.test(start)) return file;
  const { csv_of_markdown } = await import("./markdown.ts");
  return new Blob([csv_of_markdown(await text_of(file), sheet)]);
}

/** A file as CSV or JSON. Its type and size are checked before any of it is read. */
export async function open_file(input: unknown, sheet?: string): Promise<Blob> {
  if (!(input instanceof Blob || input instanceof Uint8Array || typeof input === "string")) {
    refuse("The file", "a Blob, a Uint8Array or the file's text", input);
  }
  if (typeof input === "string" && /^[^\r\n,;\t]+\.\w{2,5}$/.test(input)) {
    refuse("The file", "its contents, such as readFileSync(path) gives, and not its path", input);
  }
  check_bytes(input instanceof Blob ? input.size : input.length);
  return unwrapped(input instanceof Blob ? input : new Blob([input as BlobPart]), sheet);
}
