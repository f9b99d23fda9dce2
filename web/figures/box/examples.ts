import type { SingleCall } from "../../../wasm/api/boundary.ts";
import type { ViewName } from "../../app/state/names.ts";
import type { Cell } from "./cell.ts";

export interface Example extends Cell {
  /** For code that is too long to be its own label. */
  label?: string;
}

/** One call, which is answered at once, without Python. */
function single(...call: SingleCall): Example {
  const [name, positional = [], named = {}] = call;
  const keywords = Object.entries(named).map(
    ([key, value]) => `${key}=${value === true ? "True" : value}`,
  );
  return { code: `${name}(${[...positional, ...keywords].join(", ")})`, call };
}

const PROGRAMS: Example[] = [
  {
    label: "Ten seeds",
    code: `for s in range(10):
    result = curse(5, seed=s)
    print(f"seed {s}: test {result.test:.4f}")`,
  },
  {
    label: "Plot the curse",
    code: `Ks = [1, 2, 5, 10, len(VAL)]
val = [curse(K).validation for K in Ks]
test = [curse(K).test for K in Ks]
plot(Ks, val, label="validation", log=True)
plot(Ks, test, label="test", xlabel="K")`,
  },
  {
    label: "Two histograms",
    code: `hist(VAL, label="validation")
hist(TEST, label="test")`,
  },
  {
    label: "Train your own",
    code: `mine = search(20, seed=7)
curse(20, scores=mine)`,
  },
  { label: "A table of every K", ...single("overview") },
];

const OF_PLAY = [
  single("curse", [20], { same_months: true }),
  single("rank_corr", ["VAL", "TEST"]),
];

const OF_VIEWS: Partial<Record<ViewName, [Example, ...Example[]]>> = {
  luck: [
    single("gap_split", [200]),
    single("parts"),
    single("same_months_control", [], { seed: 1 }),
    single("luck_alone"),
    single("by_month"),
    single("setting_correlations"),
    single("top_settings", [50]),
    single("first_settings", [20]),
    single("bootstrap", [], { seed: 7 }),
  ],
  choose: [
    single("refit", [200]),
    single("two_windows", [20], { seed: 7 }),
    single("forward_windows", [], { windows: 3 }),
    single("window_agreement"),
    single("nested"),
    single("early_stopping", [20]),
    single("tpe", [200]),
    single("reverse", [20]),
    single("default_trees"),
  ],
};

export const examples_of = (view: ViewName): [Example, ...Example[]] => [
  ...(OF_VIEWS[view] ?? [single("curse", [5]), ...OF_PLAY, ...PROGRAMS]),
  single("help"),
];
