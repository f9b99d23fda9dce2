import { PUBLIC_TABLES, type SharesByRows, type TableGain } from "../../../../wasm/api/boundary.ts";
import { count, percent, points, score } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../Stage.tsx";
import { Term } from "../Term.tsx";

export const BETS = ["Few rows", "All alike", "Many rows"];

export const title_of = ({ table }: TableGain) => PUBLIC_TABLES[table].title;

export const question = (
  <>
    Each winner promises a lead over a <Term is="blind pick" />.{" "}
    <b>Your bet: which data sets keep more of that promise on the test?</b>
  </>
);

export const revealed = ({ many_from, few, many, trend }: SharesByRows, bet: Wager) => (
  <>
    <Called bet={bet} truth={1 + trend} />
    With under {many_from} validation rows, the test kept <Toned tone="test">{percent(few)}</Toned>{" "}
    of the promise on average. With more, it kept <Toned tone="test">{percent(many)}</Toned>.{" "}
    {trend > 0 && "Rows are questions, and more of them leave less room for luck."}
  </>
);

export const detail = (table: TableGain) => (
  <>
    {title_of(table)}, with {count(table.validation_rows)} validation rows: on average the best of{" "}
    {table.settings} settings promised <Toned tone="validation">{points(table.promised)}</Toned>
    {PUBLIC_TABLES[table.table].metric === "r2" && " of R²"} and kept{" "}
    <Toned tone="test">{score(100 * table.kept, 1)}</Toned>. It fell behind a{" "}
    <Term is="blind pick" /> in {table.behind || "none"} of {table.shuffles} shuffles
    {table.behind > 0 && ", by luck alone"}.
  </>
);

export const credit = ({ table }: TableGain) =>
  `${PUBLIC_TABLES[table].name}, by ${PUBLIC_TABLES[table].by}.`;
