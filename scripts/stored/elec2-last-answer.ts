import type { Dataset } from "../../wasm/api/index.ts";
import type { Writer } from "../write-data.ts";

/** The rows with one more input: the label of the row before. */
export function with_last_answer(data: Dataset): Dataset {
  const values = new Float64Array(data.values.length + data.labels.length);
  values.set(data.values);
  values.set(data.labels.subarray(0, -1), data.values.length + 1);
  return { ...data, columns: [...data.columns, "last answer"], values };
}

/** The lesson's 200 settings, trained with that input: their scores, and those after retraining. */
export const write: Writer = async ({ load_elec2, pairs_by, run_experiment, search }) => {
  const data = with_last_answer(await load_elec2());
  const scores = await run_experiment("refit", await search(data), data);
  const rounded = (list: number[]) => list.map((score) => Number(score.toFixed(5)));
  const { validation, test } = pairs_by("one_window", { scores });
  return {
    validation: rounded(validation),
    test: rounded(test),
    retrained: rounded(pairs_by("refit", { scores }).test),
  };
};
