// Several files, or a folder, as one thing that was picked.

import { is_table_path } from "../../../wasm/api/boundary.ts";
import { plural } from "../../../wasm/text/format.ts";

/** It stands where one file would, under a name such as "3 files". */
export class SeveralFiles extends File {
  readonly files: File[];

  constructor(files: File[]) {
    super([], plural(files.length, "file"));
    this.files = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  }
}

/** The tables among a folder's files, each named by its path. */
export const tables_among = (files: [path: string, file: File][]): File[] =>
  files.filter(([path]) => is_table_path(path)).map(([path, file]) => new File([file], path));

async function files_in(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [[entry.fullPath, file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: [string, File][] = [];
  // A browser hands over a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(files_in))).flat());
  }
}

/** Call this during the drop, after which the browser withdraws the entries. */
export async function dropped_files({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files];
  return tables_among((await Promise.all(entries.map(files_in))).flat());
}
