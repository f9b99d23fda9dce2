// The controls that many figures draw. Where they share a view, it draws these once, above them.

import { count, percent } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { seeds_tried } from "../../app/state/play.ts";
import { Controls, SeedField, Slider, Switch } from "../../ui/controls.tsx";
import { row_words } from "./row-words.ts";

const SIGNALS = [0, 0.25, 0.5, 1, 1.5, 2, 3];
const DRIFTS = [...Array(11).keys()].map((tenths) => tenths / 10);
const ROWS = [200, 400, 600, 1000, 2000, 4000];

export const KSlider = () => (
  <Slider param="k" label="K, settings tried" range={[1, useApp().scores.trials.length]} />
);

export const SameMonthsSwitch = () => (
  <Switch param="same_months" label={row_words(useApp().scores.source).same_months} />
);

export const SHARED_CONTROLS = {
  k: KSlider,
  same_months: SameMonthsSwitch,
  seed: () => <SeedField param="seed" along={{ seeds: seeds_tried(useApp().state) }} />,
  luck_seed: () => <SeedField param="luck_seed" />,
  signal: () => <Slider param="signal" label="Signal" stops={SIGNALS} />,
  drift: () => <Slider param="drift" label="Drift" stops={DRIFTS} format={percent} />,
  validation_rows: () => (
    <Slider param="validation_rows" label="Validation rows" stops={ROWS} format={count} />
  ),
  world_seed: () => <SeedField param="world_seed" />,
};

const group =
  (...params: (keyof typeof SHARED_CONTROLS)[]) =>
  () => (
    <Controls>
      {params.map((param) => {
        const Control = SHARED_CONTROLS[param];
        return <Control key={param} />;
      })}
    </Controls>
  );

export const DrawControls = group("k", "same_months", "seed");
export const HalvingControls = group("k", "luck_seed");
export const WorldControls = group("signal", "drift", "validation_rows", "world_seed");
