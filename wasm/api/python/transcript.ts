// What a run prints and draws, kept within what a page can show.

import { InputError } from "../../text/errors.ts";
import { count } from "../../text/format.ts";

export interface PythonPlot {
  kind: "plot" | "scatter" | "hist";
  /** For a histogram, the values. */
  xs: number[];
  ys: number[];
  bins: number;
  log: boolean;
  label: string;
  title: string;
  xlabel: string;
  ylabel: string;
}

export type PythonOutput =
  /** A table's lines must not wrap. */
  | { kind: "text" | "table" | "note" | "failed"; text: string }
  /** A part of the lab gives the numbers for its card. */
  | { kind: "passed"; text: string; numbers?: number[] }
  | { kind: "error"; text: string; line?: number | undefined; hint?: string | undefined }
  | PythonPlot;

/** Told while a run goes on. */
export type PythonEvent = PythonOutput | { kind: "progress"; done: number; total: number };

const MOST_LINES = 300;
const MOST_CHARACTERS = 30_000;
const MOST_PLOTS = 24;
const MOST_EVENTS = 1000;

export class Transcript {
  readonly #outputs: PythonOutput[] = [];
  readonly #tell: (event: PythonEvent) => void;
  #lines = 0;
  #characters = 0;
  #plots = 0;
  #lines_cut: number | undefined;

  constructor(tell: (event: PythonEvent) => void = () => {}) {
    this.#tell = tell;
  }

  add(output: PythonOutput): void {
    if (this.#outputs.push(output) <= MOST_EVENTS) this.#tell(output);
  }

  write(kind: "text" | "table", text: string): void {
    const breaks_in = (part: string) => part.split("\n").length - 1;
    const room = this.#lines_cut === undefined ? MOST_CHARACTERS - this.#characters : 0;
    const kept = (text.slice(0, room).match(/[^\n]*\n|[^\n]+/g) ?? [])
      .slice(0, MOST_LINES - this.#lines)
      .join("");
    this.#lines += breaks_in(kept);
    this.#characters += kept.length;
    if (kept) this.add({ kind, text: kept });
    if (kept === text) return;
    if (this.#lines_cut === undefined) this.#tell({ kind: "note", text: "… and more" });
    this.#lines_cut = (this.#lines_cut ?? 0) + breaks_in(text) - breaks_in(kept);
  }

  draw(plot: PythonPlot): void {
    if (++this.#plots > MOST_PLOTS)
      throw new InputError(
        `A run can draw at most ${MOST_PLOTS} times. Collect the values in a list, and draw that once.`,
      );
    this.add(plot);
  }

  get outputs(): PythonOutput[] {
    if (this.#lines_cut === undefined) return this.#outputs;
    const more =
      this.#lines < MOST_LINES || this.#lines_cut === 0 ? "" : `${count(this.#lines_cut)} `;
    return [...this.#outputs, { kind: "note", text: `… and ${more}more` }];
  }
}
