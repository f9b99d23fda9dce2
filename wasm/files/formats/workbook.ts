// Zip archives: an .xlsx workbook, or one packed table. Loaded on first use.

import { unzipSync, zipSync } from "fflate";
import read_workbook from "read-excel-file/universal";
import { InputError } from "../../text/errors.ts";
import { check_bytes } from "../limits.ts";
import { csv_of_sheet } from "./sheets.ts";
import { fill_merged, worksheets_in } from "./worksheet.ts";

function cell_of(value: unknown): unknown {
  if (!(value instanceof Date)) return value;
  // A workbook counts time in fractions of a day, so a time is rounded to its second.
  const [day = "", time] = new Date(Math.round(+value / 1000) * 1000).toISOString().split(/[T.]/);
  if (day < "1900") return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}

async function unpack(file: Blob, sheet?: string): Promise<Blob> {
  let size = 0;
  const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      size += originalSize;
      check_bytes(size, "Unpacked, the file");
      return !/\/$|^__MACOSX\//.test(name);
    },
  });
  const [only, another] = Object.values(entries);
  if (only && !another) return new Blob([only as BlobPart]);
  if ("content.xml" in entries) {
    throw new InputError("The file is an OpenDocument file. Save it as .xlsx or as CSV.");
  }
  if (!("xl/workbook.xml" in entries)) {
    throw new InputError("The file is an archive of several files. Unpack it, and pick one table.");
  }
  const worksheets = worksheets_in(entries);
  // The library unpacks a compressed archive in workers of its own, which a host page may forbid.
  const workbook = await read_workbook(new Blob([zipSync(entries, { level: 0 }) as BlobPart]));
  const sheets = workbook
    .map(({ sheet: name, data }, at) => ({
      name,
      data: fill_merged(data, worksheets[at]?.merged ?? []),
    }))
    .filter(({ data }) => data.length > 1)
    .map(({ name, data }) => ({ name, rows: () => data.map((row) => row.map(cell_of)) }));
  return new Blob([csv_of_sheet(sheets, sheet)]);
}

export const open_archive = (file: Blob, sheet?: string): Promise<Blob> =>
  unpack(file, sheet).catch((error) => {
    if (error instanceof InputError) throw error;
    throw new InputError("The file is a damaged workbook or archive. Save it again, or as CSV.");
  });
