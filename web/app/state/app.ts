import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type Dataset,
  has_stored_days,
  load_elec2,
  memo,
  never_changes,
  type Scores,
  STORED,
} from "../../../wasm/api/boundary.ts";
import { Keeper, type Kept } from "./kept.ts";
import { STORED_TABLE } from "./recipe.ts";
import { BARE, type Hideable, read_state, type State } from "./schema.ts";
import { Task } from "./task.ts";

/** A search's scores, and the way back to the rows it was trained on. */
export interface KeptSearch {
  scores: Scores;
  data(): Promise<Dataset>;
}

export interface AppHost {
  redraw(): void;
  /** The reader has finished changing the state: a slider is let go, a button pressed. */
  settled(): void;
  starting_code(): string;
  /** Loads what a first screen does without: the full core, and the later styles. */
  load_rest(): Promise<void>;
}

function stored_table(): KeptSearch {
  never_changes(STORED.table);
  return { scores: STORED, data: load_elec2 };
}

const TABLES_KEPT = 6;

/** All that one element knows. Every change redraws it from the top. */
export class App {
  state: State = BARE;
  /** What was wrong with the link or the attributes. */
  problems: string[] = [];
  readonly keeper = new Keeper();
  readonly #host: AppHost;
  readonly #tasks = new Map<string, Task<unknown>>();
  readonly #tables = new Map<string, KeptSearch>();

  constructor(host: AppHost) {
    this.#host = host;
  }

  redraw = (): void => this.#host.redraw();

  set(changes: Partial<State>, settled = true): void {
    this.state = { ...this.state, ...changes };
    this.problems = [];
    this.redraw();
    if (settled) this.#host.settled();
  }

  load_rest = (): Promise<void> => this.#host.load_rest();

  read(texts: Iterable<[string, string | null]>, base: State): void {
    Object.assign(this, read_state(texts, base));
    this.redraw();
  }

  /** What a teacher has put in the Python box. */
  get starting_code(): string {
    return this.#host.starting_code();
  }

  shows(part: Hideable): boolean {
    return !this.state.hide.includes(part);
  }

  /** Undefined while the link names a search that this element has yet to train or to load. */
  table_named(name: string): KeptSearch | undefined {
    const is_here = name === STORED_TABLE && (has_stored_days() || !this.state.same_months);
    const stored = is_here ? stored_table() : undefined;
    return this.#tables.get(name) ?? stored;
  }

  keep_table(name: string, table: KeptSearch): void {
    never_changes(table.scores.table);
    this.#tables.delete(name);
    this.#tables.set(name, table);
    for (const old of [...this.#tables.keys()].slice(0, -TABLES_KEPT)) {
      if (old !== this.state.table) this.#tables.delete(old);
    }
    this.redraw();
  }

  get table(): KeptSearch {
    return this.table_named(this.state.table) ?? stored_table();
  }

  get scores(): Scores {
    return this.table.scores;
  }

  /** K, as far as the table in use allows. */
  get k(): number {
    return Math.min(this.state.k, this.scores.trials.length);
  }

  /** An analysis of the table in use, worked out once. `work` is a function at a module's top. */
  analysed<Inputs extends unknown[], Result>(
    work: (scores: Scores, ...inputs: Inputs) => Result,
    ...inputs: Inputs
  ): Result {
    return memo(work, this.scores, ...inputs);
  }

  /** Like useState, for a value declared with `kept` or `saved`. Each `id` has a value of its own. */
  kept<Value>(kind: Kept<Value>, id = ""): [Value, (value: Value) => void] {
    const keep = (value: Value) => {
      this.keeper.set(kind, id, value);
      this.redraw();
    };
    return [this.keeper.get(kind, id), keep];
  }

  /** The task of this name, which goes on while other views are shown. */
  task<Result>(key: string): Task<Result> {
    const task = this.#tasks.get(key) ?? new Task(this.redraw);
    this.#tasks.set(key, task);
    return task as Task<Result>;
  }

  cancel_tasks(): void {
    for (const task of this.#tasks.values()) task.cancel();
  }
}

export const AppContext = createContext<App | null>(null);

export const useApp = (): App => useContext(AppContext) as App;
