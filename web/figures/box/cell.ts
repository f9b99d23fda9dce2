import type { PythonCell, PythonOutput, SingleCall } from "../../../wasm/api/boundary.ts";

export interface Cell extends Pick<PythonCell, "lab"> {
  code: string;
  /** The same as data, where the code is one call that needs no Python. */
  call?: SingleCall;
}

export interface CellRun extends Cell {
  /** The name of the search that it ran on. */
  table: string;
  outputs: PythonOutput[];
  is_running: boolean;
  progress?: { done: number; total: number } | undefined;
}
