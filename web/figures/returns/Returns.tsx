import { useMemo } from "preact/hooks";
import { count } from "../../../wasm/text/format.ts";
import { study_notes } from "../../../wasm/text/study.ts";
import { useApp } from "../../app/state/app.ts";
import { own_dataset } from "../../app/state/datasets.ts";
import { INITIAL } from "../../app/state/schema.ts";
import { Choice, Controls, Menu, SeedField, Slider, Switch } from "../../ui/controls.tsx";
import { Aside, Disclosure, Note, Toned, Verdict } from "../../ui/text.tsx";
import { DatasetPicker } from "../files/DatasetPicker.tsx";
import { Formula } from "./Formula.tsx";
import { GainsPlot } from "./GainsPlot.tsx";
import { LeakOffer } from "./LeakOffer.tsx";
import { Looks, OpenHoldout } from "./Looks.tsx";
import { PricePicker } from "./PricePicker.tsx";
import { ScoresPlot } from "./ScoresPlot.tsx";
import { type Shown, WithStudy } from "./WithStudy.tsx";
import * as words from "./words.tsx";

const COUNTS = [1, 2, 5, 12, 25, 50, 100, 200, 500, 1000, 2000, 5000];
const SIGNALS = [0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5];
const HORIZONS = [1, 2, 5, 10, 20, 40, 60];
const OF_THE_MODELS = ["learner", "scoring", "horizon", "returns_seed", "shuffled_folds"] as const;

function ModelControls() {
  const { state } = useApp();
  const controls = (
    <>
      <Controls>
        <Menu param="learner" label={words.LEARNER} options={words.LEARNERS} />
        <Menu param="scoring" label={words.SCORING} options={words.SCORINGS} />
        {state.prices !== "table" && (
          <Slider param="horizon" label={words.HORIZON} stops={HORIZONS} />
        )}
        <SeedField param="returns_seed" />
        <Switch param="shuffled_folds" label={words.SHUFFLE} />
      </Controls>
      <LeakOffer />
    </>
  );
  if (!state.figure) return controls;
  const is_changed = OF_THE_MODELS.some((name) => state[name] !== INITIAL[name]);
  return (
    <Disclosure title={words.MORE_CONTROLS} starts_open={is_changed}>
      {controls}
    </Disclosure>
  );
}

function Pictures({ searched, opened }: Shown) {
  const is_alone = Boolean(useApp().state.figure);
  // One drawing for each study, however often the progress bar moves.
  return useMemo(
    () => (
      <>
        {!is_alone && <GainsPlot {...{ searched, opened }} />}
        <ScoresPlot {...{ searched, opened, is_alone }} />
      </>
    ),
    [searched, opened, is_alone],
  );
}

function Findings(shown: Shown) {
  const { searched, opened } = shown;
  const app = useApp();
  return (
    <>
      <Verdict>
        {words.sentence(searched, opened, (tone, text) => (
          <Toned tone={tone}>{text}</Toned>
        ))}
      </Verdict>
      {opened?.gains && app.shows("sentence") && (
        <Aside>{words.gains_text(searched, opened)}</Aside>
      )}
      <OpenHoldout {...shown} primary name={words.winner_look(searched)} />
      <Looks {...shown} />
      {study_notes(searched).map((note) => (
        <Note key={note}>{note}</Note>
      ))}
      <Aside>
        <words.Terms {...shown} />
      </Aside>
      {!app.state.figure && <Formula searched={searched} />}
    </>
  );
}

export function Returns() {
  const app = useApp();
  const { prices, figure } = app.state;
  const Picker = figure ? Menu : Choice;
  const noun = prices === "table" ? "model" : "trader";
  return (
    <>
      <Controls>
        <Picker param="prices" label={words.SOURCE} options={words.SOURCES} />
        {prices === "simulated" && (
          <Slider param="returns_signal" label={words.SIGNAL} stops={SIGNALS} />
        )}
        <Slider param="models" label={words.count_label(noun)} stops={COUNTS} format={count} />
      </Controls>
      {prices === "file" && <PricePicker />}
      {prices === "table" && <DatasetPicker on_dataset={own_dataset(app)[1]} />}
      <WithStudy leads entrant="winner" draw={(shown) => <Pictures {...shown} />}>
        {(shown) => <Findings {...shown} />}
      </WithStudy>
      <ModelControls />
    </>
  );
}
