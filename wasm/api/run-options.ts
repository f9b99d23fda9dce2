import { type Given, is } from "./options.ts";

export interface Progress {
  done: number;
  total: number;
  /** The share of the work that is done, counting long candidates for more. */
  fraction: number;
}

/** The options of all that trains. */
export const RUN = {
  /** Results do not depend on it. */
  workers: is.whole(1, 64).described("the most threads to train on: by default one for each core"),
  signal: is.signal,
  on_progress: is.callback<Progress>(),
};
export type RunOptions = Given<typeof RUN>;
