// Files for the benchmarks, made on the spot.

import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "winners-curse-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const ROWS_A_WRITE = 10_000;
const each = (length, item) => Array.from({ length }, (_, index) => item(index));
const wave = (index) => (Math.abs(Math.sin(index + 1)) * 43_758.5453) % 1;
const day = (index) => new Date(index * 864e5).toISOString().slice(0, 10);

/** A score near 0.8, in a bell. */
const noise = (index) => 0.77 + 0.02 * (wave(index) + wave(index + 0.3) + wave(index + 0.6));

function write(name, heads, rows, cells) {
  const path = join(folder, name);
  writeFileSync(path, `${heads}\n`);
  for (let first = 0; first < rows; first += ROWS_A_WRITE) {
    const lines = each(Math.min(ROWS_A_WRITE, rows - first), (row) => `${cells(first + row)}\n`);
    appendFileSync(path, lines.join(""));
  }
  return path;
}

/** A tuning log with five folds and a test score. */
export function log_file(trials) {
  const heads = ["param_C", ...each(5, (fold) => `fold_${fold}`), "val_accuracy", "test_accuracy"];
  return write(`log-${trials}.csv`, heads, trials, (trial) => {
    const folds = each(5, (fold) => noise(trial * 6 + fold));
    return [trial, ...folds, folds.reduce((sum, score) => sum + score) / 5, noise(trial * 6 + 5)];
  });
}

/** Numbers of four decimals, and a label that follows six of them. No classes makes it a number. */
export function numbers_file(rows, columns, classes) {
  const heads = [...each(columns, (column) => `x${column}`), "label"];
  return write(`numbers-${rows}-${columns}-${classes}.csv`, heads, rows, (row) => {
    const cells = each(columns, (column) => 4 * wave(row * columns + column) - 2);
    const [a, b, c, d, e, f] = cells;
    const number = a + b * c + Math.sin(2 * d) + 0.3 * (e + f) + 4 * wave(row + 0.5) - 2;
    const place = Math.floor(classes / (1 + Math.exp(-number)));
    const label = classes === 0 ? number.toFixed(4) : place;
    return [...cells.map((cell) => Math.round(cell * 1e4) / 1e4), label];
  });
}

/** Dated rows, whose label follows their first column. */
export function table_file(rows, columns, rows_a_day) {
  const heads = ["date", ...each(columns, (column) => `x${column}`), "label"];
  return write(`table-${rows}.csv`, heads, rows, (row) => {
    const cells = each(columns, (column) => Math.floor(900 * wave(row * columns + column)) + 100);
    return [day(row / rows_a_day), ...cells, Number(cells[0] + 2000 * wave(row + 0.5) > 1550)];
  });
}
