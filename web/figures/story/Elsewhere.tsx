import { useContext } from "preact/hooks";
import {
  gains_elsewhere,
  memo,
  PUBLIC_TABLES,
  shares_by_rows,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { lesson_table, on_table } from "../../app/state/recipe.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { useProgress } from "../../plots/story/motion.ts";
import { Promises } from "../../plots/story/Promises.tsx";
import { Button, Select } from "../../ui/controls.tsx";
import { Bet, Stage, usePlay, type Wager } from "./Stage.tsx";
import * as words from "./words/elsewhere.tsx";

export function Elsewhere() {
  const app = useApp();
  const tables = memo(gains_elsewhere, PUBLIC_TABLES);
  const shares = memo(shares_by_rows, tables);
  const start = { step: 0, bet: null as Wager, chosen: -1 };
  const [{ step, bet, chosen }, change, trail] = usePlay("elsewhere", start);
  const progress = useProgress(step, step * 1800);
  const table = tables[chosen];

  const leave = useContext(WayOut);
  const asking = {
    sentence: words.question,
    asks: true,
    moves: (
      <Bet
        options={words.BETS}
        settles={["rows", 1 + shares.trend]}
        on_bet={(bet) => change({ step: 1, bet })}
      />
    ),
  };
  const exploring = {
    sentence: table ? words.detail(table) : words.revealed(shares, bet),
    moves: (
      <>
        <Select
          label="Data set"
          value={String(chosen)}
          options={["All", ...tables.map(words.title_of)].map((name, at) => [String(at - 1), name])}
          on_change={(place) => change({ chosen: Number(place) })}
        />
        {table && leave && app.state.views.includes("play") && (
          <Button
            quiet
            on_press={() =>
              leave({ view: "play", ...on_table(lesson_table(table.table), app.state.k) })
            }
          >
            Open one shuffle of {table.shuffles}
          </Button>
        )}
      </>
    ),
  };
  const rows = () => [
    ["data set", "validation rows", "settings", "promised", "kept", "share kept"],
    ...tables.map((each) => [
      words.credit(each),
      each.validation_rows,
      each.settings,
      each.promised,
      each.kept,
      each.share,
    ]),
  ];
  return (
    <Stage
      {...(step ? exploring : asking)}
      {...{ step, trail }}
      title={`${tables.length} data sets, with no drift`}
      summary="For each data set, its validation rows, and the share of the winner’s promised lead that the test kept."
      known={step ? undefined : 4}
      data={rows}
      is_moving={progress < 1}
      again={step > 0 && (() => change(start))}
    >
      <Promises
        promises={tables.map((each) => ({ ...each, name: words.title_of(each) }))}
        opened={step && progress}
        chosen={table && chosen}
        on_choose={step ? (chosen) => change({ chosen }) : undefined}
      />
    </Stage>
  );
}
