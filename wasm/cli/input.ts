import { createReadStream } from "node:fs";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { check_bytes, is_table_path, MAX_FILES } from "../api/boundary.ts";
import {
  InputError,
  is_input_error,
  is_question,
  message_of,
  question_text,
} from "../text/errors.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

const cause_of = (error: unknown) =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? message_of(error);

/** The file at a path, or standard input for "-". */
export async function open_input(path: string): Promise<File> {
  try {
    if (path !== "-") check_bytes((await stat(path)).size);
    const stream =
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 22 });
    const parts: Blob[] = [];
    let size = 0;
    // A pipe does not tell its size beforehand.
    for await (const part of stream) {
      size += part.length;
      check_bytes(size);
      parts.push(new Blob([part]));
    }
    return new File(parts, path === "-" ? "standard input" : basename(path));
  } catch (error) {
    if (is_input_error(error)) throw error;
    throw new InputError(`Cannot read ${JSON.stringify(path)}: ${cause_of(error)}.`);
  }
}

/** The tables in a folder and in the folders inside it, or else the path itself. */
async function paths_in(path: string): Promise<string[]> {
  const entries = await readdir(path, { recursive: true }).catch(() => undefined);
  if (!entries) return [path];
  const tables = entries.map((entry) => entry.replaceAll(sep, "/")).filter(is_table_path);
  if (tables.length === 0)
    throw new InputError(`The folder ${JSON.stringify(path)} holds no CSV, JSON or Excel file.`);
  return tables.sort().map((entry) => join(path, entry));
}

/** Files and folders. Each file is named by its whole path, since a folder may name its model. */
export async function open_inputs(given: string[]): Promise<File[]> {
  const paths = (await Promise.all(given.map(paths_in))).flat();
  const files: File[] = [];
  let size = 0;
  // One file too many is enough for the audit to refuse them.
  for (const path of paths.slice(0, MAX_FILES + 1)) {
    const file = await open_input(path);
    size += file.size;
    check_bytes(size, "All that was given");
    files.push(path === "-" ? file : new File([file], resolve(path).replaceAll(sep, "/")));
  }
  return files;
}

/** Refuses a path that no new file can be written to, before the work whose result it is to hold. */
export async function check_new_file(path: string): Promise<void> {
  try {
    await writeFile(path, "", { flag: "wx" });
    await rm(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EEXIST")
      throw new InputError(`${JSON.stringify(path)} already exists. Name a new file.`);
    const cause =
      code === "ENOENT" || code === "ENOTDIR" ? "there is no such folder" : cause_of(error);
    throw new InputError(`Cannot write ${JSON.stringify(path)}: ${cause}.`);
  }
}

/** An error in words, with a question's options spelt as flags. */
export const with_flags = (error: unknown): string =>
  is_question(error) ? question_text(error, true) : message_of(error);
