import { strToU8, zipSync } from "fflate";

function cell_xml([address, value]) {
  if (value === null) return `<c r="${address}" s="0"/>`;
  return typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheet_xml({ cells, merged = [] }) {
  const rows = Map.groupBy(Object.entries(cells), ([address]) => address.replace(/\D+/, ""));
  const data = [...rows].map(([row, own]) => `<row r="${row}">${own.map(cell_xml).join("")}</row>`);
  const ranges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet><sheetData>${data.join("")}</sheetData><mergeCells>${ranges}</mergeCells></worksheet>`;
}

/** The bytes of an .xlsx file. A sheet is `{ cells: { A1: "x" }, merged: ["A1:A2"] }`. */
export function workbook_of(...sheets) {
  const each = (tag) => sheets.map((_, at) => tag(at + 1)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="s${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
  };
  for (const [at, sheet] of sheets.entries())
    parts[`xl/worksheets/${at + 1}.xml`] = sheet_xml(sheet);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
