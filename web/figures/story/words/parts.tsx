import { count } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";

export const PARTS = [
  { name: "training", like: "practice", tone: "train" },
  { name: "validation", like: "tryout", tone: "validation" },
  { name: "test", like: "season", tone: "test" },
] as const;

export const cut = (rows: number) => (
  <>
    Our real models study Elec2: {count(rows)} questions, or <dfn>rows</dfn>, such as “is this price
    of electricity above its 24-hour average?” They learn on <b>training</b> and compete on{" "}
    <Toned tone="validation">validation</Toned>. The locked <Toned tone="test">test</Toned> judges
    the winner.
  </>
);
