// What tuning by hand and the class game share: the sliders, and the dots of the tries.

import { SETTING_NAMES, type Stops, setting_from, setting_of } from "../../../wasm/api/boundary.ts";
import { plural } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import type { State } from "../../app/state/schema.ts";
import { record } from "../../app/state/work/records.ts";
import type { Round } from "../../app/state/work/types.ts";
import { Slider } from "../../ui/controls.tsx";
import { is_committed } from "./hand.ts";
import { PickPlot } from "./PickPlot.tsx";
import type { Trained } from "./trained.ts";
import { SETTING_LABELS } from "./words.tsx";

export const setting_in = (state: State) => setting_of(setting_from((name) => state[name]));

export const SettingSliders = ({ stops }: { stops: Stops }) => (
  <div class="controls setting-sliders">
    {SETTING_NAMES.map((name) => (
      <Slider
        key={name}
        param={name}
        label={SETTING_LABELS[name]}
        stops={stops[name]}
        format={(value) => String(value ?? "none")}
      />
    ))}
  </div>
);

export function TriesFigure(props: { round: Round; trained: Trained; is_open: boolean }) {
  const { round, trained, is_open } = props;
  const app = useApp();
  if (!trained.so_far) {
    return (
      <p class="empty" data-grows={300}>
        {round.tries.length > 0
          ? `${plural(round.tries.length, "setting")} to train…`
          : "Each setting that you try adds a dot here, beside the untuned default."}
      </p>
    );
  }
  const { scores, untuned, picked } = trained.so_far;
  return (
    <PickPlot
      title={`Your tries${round.origin ? ` on ${scores.source.name}` : ""}: K = ${scores.trials.length}`}
      noun="Try"
      trials={scores.trials}
      metric={scores.table.metric}
      picked={picked}
      is_open={is_open}
      untuned={untuned}
      on_pick={is_committed(round) ? undefined : (pick) => record(app, { ...round, pick })}
    />
  );
}
