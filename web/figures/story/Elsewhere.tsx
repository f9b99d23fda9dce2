import { greatest } from "d3-array";
import { useContext } from "preact/hooks";
import { gains_elsewhere, PUBLIC_TABLES, type TableGain } from "../../../wasm/api/boundary.ts";
import { count } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { memo } from "../../app/state/memo.ts";
import { lesson_table, on_table } from "../../app/state/recipe.ts";
import { WayOut } from "../../app/state/way-out.ts";
import { mix, phase, useProgress } from "../../plots/story/motion.ts";
import { Promises } from "../../plots/story/Promises.tsx";
import { Button, Select } from "../../ui/controls.tsx";
import { Bet, Go, Stage, usePlay, type Wager } from "./Stage.tsx";
import * as words from "./words/elsewhere.tsx";

const [ASKED, REVEALED, WITH_ALL, EXPLORING] = [0, 1, 2, 3];

export function Elsewhere() {
  const app = useApp();
  const tables = memo(gains_elsewhere, PUBLIC_TABLES);
  const start = { step: ASKED, bet: null as Wager, chosen: 0 };
  const [{ step, bet, chosen }, change, trail] = usePlay("elsewhere", start);
  const progress = useProgress(step, step === ASKED ? 0 : 1200);
  const widened =
    step === WITH_ALL ? phase(progress) : step === EXPLORING ? 1 - phase(progress, 0, 0.5) : 0;
  const most_changed = greatest(
    tables,
    ({ all, able }) => all.promised - able.promised,
  ) as TableGain;
  const table = step === WITH_ALL ? most_changed : (tables[chosen] as TableGain);
  const gain = ({ all, able }: TableGain) => (step === WITH_ALL ? all : able);

  const leave = useContext(WayOut);
  const can_open = leave && app.state.views.includes("play");
  const open = () => leave?.({ view: "play", ...on_table(lesson_table(table.table), app.state.k) });
  const turns = [
    {
      sentence: words.question,
      asks: true,
      moves: <Bet options={words.BETS} on_bet={(bet) => change({ step: REVEALED, bet })} />,
    },
    {
      sentence: words.revealed(tables, bet),
      moves: <Go to={() => change({ step: WITH_ALL })}>What if settings differ more?</Go>,
    },
    {
      sentence: words.with_all(table),
      moves: <Go to={() => change({ step: EXPLORING })}>Look at one data set</Go>,
    },
    {
      sentence: words.detail(table),
      moves: (
        <>
          <Select
            label="Data set"
            value={String(chosen)}
            options={tables.map((each, place) => [String(place), words.title_of(each)])}
            on_change={(place) => change({ chosen: Number(place) })}
          />
          {can_open && <Button on_press={open}>Open in playground</Button>}
        </>
      ),
    },
  ];
  const rows = () => [
    ["data set", "validation rows", "settings", "promised", "kept", "share kept"],
    ...tables.map((each) => {
      const { settings, promised, kept, share } = gain(each);
      return [words.credit(each), each.rows.validation, settings, promised, kept, share];
    }),
  ];
  return (
    <Stage
      trail={trail}
      {...(turns[step] as (typeof turns)[0])}
      title={step === WITH_ALL ? "The same, with every setting" : "Promises made and kept"}
      summary="For each data set, the lead that validation promised, and the part of it that the test kept."
      known={step === ASKED ? 4 : undefined}
      data={rows}
      step={step}
      is_moving={progress < 1 && step !== EXPLORING}
      again={step === EXPLORING && (() => change(start))}
    >
      <Promises
        promises={tables.map((each) => ({
          name: words.title_of(each),
          rows: count(each.rows.validation),
          promised: mix(each.able.promised, each.all.promised, widened),
          kept: mix(each.able.kept, each.all.kept, widened),
          share: words.kept_share(gain(each).share),
        }))}
        opened={step === REVEALED ? phase(progress) : Math.min(1, step)}
        chosen={step >= WITH_ALL ? tables.indexOf(table) : undefined}
        on_choose={step === EXPLORING ? (chosen) => change({ chosen }) : undefined}
      />
    </Stage>
  );
}
