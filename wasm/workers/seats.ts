/**
 * One limit on the threads that all jobs use together. Jobs that find it reached wait their turn,
 * but for one, which gets a spare thread so that a quick job need not wait for a long one.
 */
export class Seats {
  #taken = 0;
  readonly #waiting = new Set<() => void>();

  /** Runs `work` with as many of the `wanted` seats as are free under `limit`, and at least one. */
  async with<Value>(
    wanted: number,
    limit: number,
    signal: AbortSignal | undefined,
    work: (seats: number) => Promise<Value>,
  ): Promise<Value> {
    const seats = await new Promise<number>((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = () => {
        this.#waiting.delete(try_to_sit);
        signal?.removeEventListener("abort", give_up);
      };
      const give_up = () => {
        leave();
        reject(signal?.reason);
      };
      const try_to_sit = () => {
        if (this.#taken > limit) return;
        const free = Math.max(1, Math.min(wanted, limit - this.#taken));
        this.#taken += free;
        leave();
        resolve(free);
      };
      this.#waiting.add(try_to_sit);
      signal?.addEventListener("abort", give_up);
      try_to_sit();
    });
    try {
      return await work(seats);
    } finally {
      this.#taken -= seats;
      for (const try_to_sit of this.#waiting) try_to_sit();
    }
  }
}
