import type { Pair, Plays } from "../../../../wasm/api/boundary.ts";
import { points } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";
import { Term } from "../Term.tsx";
import { Score } from "./numbers.tsx";

export const gap_of = ({ validation, test }: Pair) => validation - test;

export const change = (gap: number) => `${gap < 0 ? "rose" : "fell"} ${points(gap)}`;

export const opening = (k: number) => (
  <>
    One play: draw {k} <Term is="setting">settings</Term>, keep the best, and open the{" "}
    <Term is="test" />.
  </>
);

export const one = ({ winners, blind }: Plays) => (
  <>
    The winner went from <Score of={winners.mean.validation} tone="validation" /> to{" "}
    <Score of={winners.mean.test} tone="test" />: it {change(gap_of(winners.mean))}. The blind pick{" "}
    {change(gap_of(blind.mean))}. A <dfn>point</dfn> is one percent of the answers.
  </>
);

export const some = ({ winners, blind }: Plays) => (
  <>
    Over {winners.gap.length} plays, the winners {change(gap_of(winners.mean))} on average and the
    blind picks {change(gap_of(blind.mean))}. The dots are still all over the place.
  </>
);

export const all = ({ winners, blind }: Plays) => (
  <>
    This fall is called the <dfn>gap</dfn>. Even blind picks have one, of{" "}
    <b>{points(gap_of(blind.mean))}</b>, since the test months are a little harder. The winners’ gap
    is <Toned tone="test">{points(gap_of(winners.mean))}</Toned>. The extra comes from choosing.
  </>
);
