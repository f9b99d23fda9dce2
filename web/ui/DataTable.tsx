import type { ComponentChildren } from "preact";
import { brief, count, score } from "../../wasm/text/format.ts";
import type { Cell, Rows } from "./export.ts";
import { Note } from "./text.tsx";

const MOST_ROWS = 200;

function cell_text(cell: Cell): string {
  if (typeof cell !== "number" || Number.isInteger(cell)) return String(cell ?? "");
  // Four decimals would leave a small setting with one digit, or none.
  return Math.abs(cell) < 0.01 && Math.abs(cell) > 1e-9 ? brief(cell) : score(cell);
}

/** A box that scrolls, which a keyboard must be able to reach. */
export const Scroller = (props: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: WCAG 2.1.1 asks for it on what scrolls
  <section class="scroller" tabIndex={0} aria-label={props.label}>
    {props.children}
  </section>
);

/** The first row is the header, and each row's first cell names it. */
export function DataTable({ label, rows }: { label: string; rows: Rows }) {
  const size = rows.length - 1;
  const [heads = [], ...body] = rows.slice(0, 1 + MOST_ROWS);
  return (
    <>
      <Scroller label={label}>
        <table>
          <thead>
            <tr>
              {heads.map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {body.map(([name = "", ...cells], row) => (
              <tr key={row}>
                <th scope="row">{cell_text(name)}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell_text(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {size > MOST_ROWS && (
        <Note>
          The first {MOST_ROWS} of {count(size)} rows. The CSV has them all.
        </Note>
      )}
    </>
  );
}
