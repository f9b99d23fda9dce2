import { range } from "d3-array";
import { useMemo } from "preact/hooks";

import type { Tone } from "../../ui/text.tsx";
import { finite_range } from "../axes.tsx";
import { MarkLabel } from "../labels.tsx";
import { nearest, pointer_at } from "../pointer.ts";
import { mix, phase, useGlide } from "../story/motion.ts";
import { Fan, Lead, Ridden, Until, Vault, value_at } from "./Fan.tsx";
import { type Dated, GainsFrame } from "./GainsFrame.tsx";
import { money } from "./money.ts";

interface OpeningProps {
  folds: Dated;
  /** Left out while it is locked. */
  holdout: Dated | undefined;
  /** The holdout's last year. */
  end: number;
  /** The traders that stand out. */
  followed: number[];
  /** What a lone trader's pace would make on the holdout. */
  promised: number | undefined;
  /** From 0 to 1: the lock springs and the curves run on; then they slide back to start from 0. */
  opened: number;
  restarted: number;
  on_pick: ((trader: number) => void) | undefined;
}

const STANDING_OUT = { opacity: 0.8, weight: 1.25 };

/** The fan of the searched years, and its sequel on the holdout. */
export function Opening({ folds, holdout, end, followed, promised, ...props }: OpeningProps) {
  const { opened, restarted, on_pick } = props;
  const cut = folds.years.at(-1) as number;
  const time = mix(cut, end, Math.max(0, (opened - 0.2) / 0.8));
  const carried = 1 - phase(restarted);
  const sequels = useMemo(
    () =>
      holdout?.curves.map((curve, trader) =>
        curve.map((gain) => gain + carried * (folds.gains[trader] as number)),
      ) ?? [],
    [holdout, carried],
  );
  const of_followed = (curves: number[][]) => followed.map((trader) => curves[trader] ?? []);
  const before = useMemo(() => of_followed(folds.curves), [String(followed)]);
  const after = useMemo(() => of_followed(sequels), [String(followed), sequels]);
  const [curve = [], sequel = []] = [before[0], after[0]];
  const gain = curve.at(-1) as number;
  const reach = useMemo(() => finite_range(...folds.curves, ...sequels), [sequels]);
  const [low, high] = useGlide([
    Math.min(reach[0], gain + (promised ?? 0)),
    Math.max(reach[1], gain + (promised ?? 0)),
  ]);
  // While the holdout plays, the picture moves closer, until the holdout fills half of it.
  const first_year = mix(folds.years[0] as number, 2 * cut - end, phase(opened, 0, 0.35) * carried);
  const is_lone = followed.length === 1;
  const field = (tone: Tone) => ({ tone: is_lone ? tone : "muted", opacity: 0.1 });
  return (
    <GainsFrame years={[first_year, end]} {...{ low, high }}>
      {({ x, y, width, height }) => {
        const pick = (event: MouseEvent) => {
          const year = x.invert(pointer_at(event).x);
          const at = (trader: number) => ({
            cx: x(year),
            cy: y(value_at(folds.years, folds.curves[trader] as number[], year)),
          });
          on_pick?.(nearest(event, range(folds.curves.length), at) as number);
        };
        const so_far = holdout ? value_at(holdout.years, sequel, time) - (sequel[0] as number) : 0;
        return (
          <>
            <Vault {...{ x, y }} from={cut} open={phase(opened, 0, 0.2)} />
            <MarkLabel
              text="holdout"
              tone="test"
              x={(x(cut) + x.to) / 2}
              y={y.to - 8}
              anchor="middle"
            />
            <Until {...{ x, y, time }}>
              <Fan
                {...{ x, y }}
                {...field("validation")}
                times={folds.years}
                curves={folds.curves}
              />
              {holdout && (
                <Fan {...{ x, y }} {...field("test")} times={holdout.years} curves={sequels} />
              )}
              {is_lone ? (
                <Lead {...{ x, y, curve }} times={folds.years} tone="validation" />
              ) : (
                <>
                  <Fan
                    {...{ x, y }}
                    {...STANDING_OUT}
                    times={folds.years}
                    curves={before}
                    tone="validation"
                  />
                  {holdout && (
                    <Fan
                      {...{ x, y }}
                      {...STANDING_OUT}
                      times={holdout.years}
                      curves={after}
                      tone="test"
                    />
                  )}
                </>
              )}
            </Until>
            {promised !== undefined && time > cut && (
              <>
                <Lead
                  {...{ x, y, time }}
                  times={[cut, end]}
                  curve={[gain, gain + promised]}
                  tone="validation"
                  look="dashed"
                />
                {opened === 1 && (
                  <MarkLabel
                    text="old pace"
                    tone="validation"
                    x={x(mix(cut, end, 0.65))}
                    y={y(gain + 0.65 * promised) + (promised < 0 ? 20 : -10)}
                    anchor="end"
                  />
                )}
              </>
            )}
            {is_lone &&
              (holdout && time > cut ? (
                <Ridden
                  {...{ x, y, time }}
                  times={holdout.years}
                  curve={sequel}
                  tone="test"
                  label={money(so_far)}
                  is_label_below={promised !== undefined && promised > 0}
                  rider={{
                    mood: mix(1, (so_far - Math.abs(promised ?? 0)) / 2000, phase(opened, 0.2)),
                  }}
                />
              ) : (
                <Ridden
                  {...{ x, y }}
                  times={folds.years.slice(-2)}
                  curve={curve.slice(-2)}
                  tone="validation"
                  label={money(gain)}
                  rider={{ mood: gain / 4000 }}
                />
              ))}
            {on_pick && (
              // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a slider for this
              <rect class="reach tap" width={width} height={height} onClick={pick} />
            )}
          </>
        );
      }}
    </GainsFrame>
  );
}
