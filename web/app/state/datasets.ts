import {
  type Dataset,
  type FileDataset,
  is_public_table,
  load_elec2,
  load_public_searches,
  type PublicTableName,
  simulate_market,
} from "../../../wasm/api/boundary.ts";
import { InputError } from "../../../wasm/text/errors.ts";
import type { App, KeptSearch } from "./app.ts";
import { kept } from "./kept.ts";
import { origin_key, read_origin } from "./origin.ts";
import { type DataName, is_public_search, read_recipe } from "./recipe.ts";
import type { Task } from "./task.ts";

const OWN_DATASET = kept<OwnDataset | undefined>(undefined);
const OFFERED_FILE = kept<File | undefined>(undefined);

/** For each kind of file, the one that was picked last. It may be refused or have a question open. */
export const LAST_PICKED = kept<{ result?: unknown } | undefined>(undefined);

/** A file's rows, with the text by which a link knows the file and the choices. */
export type OwnDataset = FileDataset & { origin: string };

/** The data set that the reader has picked, and the way to replace it. */
export const own_dataset = (app: App) => app.kept(OWN_DATASET);

/** A file that another view hands over, to be read as a data set. */
export const offered_file = (app: App) => app.kept(OFFERED_FILE);

/** A picked file, with its data set once it has been read. */
interface Picked {
  result?: OwnDataset;
}

const dataset_reading = (app: App) => app.task<Picked>("read dataset");

const last_picked = (app: App) => app.kept(LAST_PICKED, "dataset")[0];

/** What a failure to train may hang on, for `Task.start`. */
export const data_grounds = (app: App) => [
  app.state.data,
  app.state.metric,
  own_dataset(app)[0],
  dataset_reading(app).running,
];

/** The search that a link names, where its scores are stored and need no training. */
export async function stored_table(name: string): Promise<KeptSearch | undefined> {
  if (!is_public_search(name)) return undefined;
  const data = read_recipe(name).data as PublicTableName;
  const { stored_search_of, load_public_table } = await load_public_searches();
  const scores = await stored_search_of(data);
  return scores && { scores, data: () => load_public_table(data) };
}

/**
 * Waits for a file that is being read: the reader means that one, and not the one before it. With
 * `origin`, the work is a link's, and only the same file and choices will do.
 */
export async function load_dataset(
  app: App,
  name: DataName,
  task: Task<unknown>,
  signal: AbortSignal,
  origin?: string,
): Promise<Dataset & { origin?: string }> {
  if (name === "elec2") return load_elec2();
  if (name === "market") return simulate_market();
  if (is_public_table(name)) return (await load_public_searches()).load_public_table(name);
  const reading = dataset_reading(app);
  const replaced = reading.running ? reading.result?.result : undefined;
  await task.wait_for(reading, signal);
  const [data] = own_dataset(app);
  if (!data || data === replaced || last_picked(app)?.result !== data) {
    throw new InputError(
      reading.has_begun
        ? "Nothing was trained, because the file that you picked is not in use yet."
        : "Pick a file first: a link never holds your rows.",
    );
  }
  if (!origin || origin_key(origin) === origin_key(data.origin)) return data;
  const { name: file, digest, choices } = read_origin(origin);
  const said = Object.entries(choices).map(([option, value]) => `${option} ${value}`);
  throw new InputError(
    digest === read_origin(data.origin).digest
      ? `This work was done with other choices for ${file}: ${said.join(", ")}.`
      : `This work was done on ${file}, and the file in use differs from it.`,
  );
}
