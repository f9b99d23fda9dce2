import { count, percent } from "../../../wasm/text/format.ts";
import { Frame } from "../Frame.tsx";
import { MarkLabel } from "../labels.tsx";
import { Caption, Spot } from "../marks.tsx";
import { nearest } from "../pointer.ts";
import { mix, phase } from "./motion.ts";
import { useSize } from "./size.ts";

export interface Promised {
  name: string;
  validation_rows: number;
  /** The share of the promised lead that was kept, and its standard error. */
  share: number;
  share_error: number;
}

interface PromisesProps {
  /** Fewest rows first. */
  promises: Promised[];
  /** From 0, with the tests locked, to 1. */
  opened: number;
  chosen: number | undefined;
  on_choose?: ((place: number) => void) | undefined;
}

/** Each data set starts at the whole of its promise, and drops to the share that the test kept. */
export function Promises({ promises, opened, chosen, on_choose }: PromisesProps) {
  const { width, height, is_wide } = useSize();
  const rows = promises.map(({ validation_rows }) => validation_rows);
  const dropped = (place: number) => phase(opened, place / 20, 0.55 + place / 20);
  const level = (place: number) => mix(1, promises[place]?.share ?? 0, dropped(place));
  const is_named = (place: number) =>
    opened === 0 ? place === 0 || place === rows.length - 1 : place === chosen;
  return (
    <Frame
      x={{
        label: "validation rows",
        log: true,
        include: rows,
        padding: 0.06,
        ticks: [50, 200, 1000, 4000],
        format: count,
      }}
      y={{
        label: "share of the promised lead",
        include: [0, 1.1],
        ticks: [0, 0.5, 1],
        format: (at) => percent(at),
      }}
      height={height}
    >
      {({ x, y }) => {
        const at = (place: number) => ({ cx: x(rows[place] as number), cy: y(level(place)) });
        const point = (event: MouseEvent) => on_choose?.(nearest(event, rows.keys(), at) ?? 0);
        const mark = ({ name, validation_rows, share, share_error }: Promised, place: number) => {
          const { cx, cy } = at(place);
          const is_crowded = x(rows[place + 1] ?? 0) - cx < 100 || place === rows.length - 1;
          return (
            <g key={name}>
              <path class="line faint validation" d={`M${cx},${y(1)}V${cy}`} />
              {opened === 1 && (
                <path
                  class="line fine test"
                  d={`M${cx},${y(share - share_error)}V${y(share + share_error)}`}
                />
              )}
              <Spot
                at={[validation_rows, level(place)]}
                tone={dropped(place) > 0 ? "test" : "validation"}
                radius={place === chosen ? 10 : 7}
              />
              {is_wide && opened === 1 ? (
                <MarkLabel
                  text={name}
                  tone={place === chosen ? "ink" : "muted"}
                  anchor={is_crowded ? "end" : "start"}
                  x={cx + (is_crowded ? -12 : 12)}
                  y={cy + 4}
                />
              ) : (
                is_named(place) && (
                  <Caption
                    at={[validation_rows, level(place)]}
                    text={name}
                    tone="ink"
                    side={opened ? "above" : "below"}
                  />
                )
              )}
            </g>
          );
        };
        return (
          <>
            <path class="line fine validation" d={`M${x.from},${y(1)}H${x.to}`} />
            <MarkLabel text="promised" tone="validation" anchor="end" x={x.to} y={y(1) - 12} />
            {opened === 1 && (
              <MarkLabel text="kept on the test" tone="test" anchor="end" x={x.to} y={y(0) - 10} />
            )}
            {promises.map(mark)}
            {on_choose && (
              // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a menu for this
              <rect class="reach tap" width={width} height={height} onClick={point} />
            )}
          </>
        );
      }}
    </Frame>
  );
}
