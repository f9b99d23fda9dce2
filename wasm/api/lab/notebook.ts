// The lab for Jupyter and the real scikit-learn.

import source from "text:wasm/api/lab/notebook.py";
import { iso_day } from "../../text/format.ts";
import { checked, type Given, is } from "../options.ts";
import { lab } from "./lab.ts";

const OPTIONS = {
  word: is.text.or(""),
  /** With the solution in place of the gaps, for the teacher. */
  solved: is.flag.or(false),
};
export type NotebookOptions = Given<typeof OPTIONS>;

const SOLUTION = /^( *)# BEGIN SOLUTION\n(.*?) *# END SOLUTION\n/gms;

/** notebook.py has a cell after each `# %%`, and its text cells are comments. */
function cells_of(text: string) {
  return text
    .split(/^# %%/m)
    .slice(1)
    .map((cell, at) => {
      const body = cell.slice(cell.indexOf("\n")).trim();
      const kind = cell.startsWith(" [markdown]")
        ? { cell_type: "markdown", source: body.replace(/^# ?/gm, "") }
        : { cell_type: "code", source: body, execution_count: null, outputs: [] };
      return { id: `cell-${at}`, metadata: {}, ...kind };
    });
}

/** A student's notebook and the prices that it reads, each as text under its file's name. */
export async function lab_notebook(
  student: string,
  options?: NotebookOptions,
): Promise<Record<"lab.ipynb" | "prices.csv", string>> {
  const { word, solved } = checked(OPTIONS, options);
  const { name, seed, prices, days } = await lab(student, word);
  const text = source
    .replace(SOLUTION, solved ? "$2" : "$1raise NotImplementedError  # Your code goes here.\n")
    // A JSON text is a Python text too, so the name stays text whatever it holds.
    .replace('NAME, SEED = "", 0', () => `NAME, SEED = ${JSON.stringify(name)}, ${seed}`);
  const kernelspec = { name: "python3", display_name: "Python 3", language: "python" };
  const notebook = {
    cells: cells_of(text),
    metadata: { kernelspec },
    nbformat: 4,
    nbformat_minor: 5,
  };
  const rows = prices.map((price, row) => `${iso_day(days[row] as number)},${price}\n`);
  return {
    "lab.ipynb": `${JSON.stringify(notebook, null, 1)}\n`,
    "prices.csv": `date,price\n${rows.join("")}`,
  };
}
