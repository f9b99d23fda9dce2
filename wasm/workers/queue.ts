import { Pool } from "./pool.ts";
import { Seats } from "./seats.ts";
import type { Program, Result, Tasks } from "./thread.ts";

/** Calls for one worker, each in its turn, so that aborting one fails no other. */
export function queue_for<Served extends Tasks>(program: Program<Served>) {
  const pool = new Pool(program);
  const seats = new Seats();
  return <Name extends keyof Served>(
    name: Name,
    values: Parameters<Served[Name]>,
    signal?: AbortSignal,
  ): Result<Served[Name]> =>
    // With a limit of none, there is only the spare seat.
    seats.with(1, 0, signal, () =>
      pool.lend(1, signal, ([thread]) => thread.call(name, ...values)),
    );
}
