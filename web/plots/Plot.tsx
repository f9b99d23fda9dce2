import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { message_of } from "../../wasm/text/errors.ts";
import { useApp } from "../app/state/app.ts";
import { Button } from "../ui/controls.tsx";
import { DataTable } from "../ui/DataTable.tsx";
import type { Rows } from "../ui/export.ts";
import { Problem } from "../ui/text.tsx";

const PlotContext = createContext({ width: 0, label: "" });

interface PlotProps {
  title: string;
  /** What the picture shows, in words, for whoever cannot see it. */
  summary: string;
  /** The picture's data, header first. */
  data(): Rows;
  children: ComponentChildren;
}

/** What surrounds every plot: a title, a text summary, the data as a table, and downloads. */
export function Plot({ title, summary, data, children }: PlotProps) {
  const box = useRef<HTMLElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const [width, set_width] = useState(0);
  const [tabled, set_tabled] = useState(false);
  useLayoutEffect(() => {
    // Called before the next paint. The ruler has no height, so drawing the plot does not resize it.
    const observer = new ResizeObserver(([seen]) =>
      set_width(Math.floor(seen?.contentRect.width ?? 0)),
    );
    observer.observe(ruler.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const file =
    title
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "plot";
  const [failure, set_failure] = useState<string>();
  const save = (write: (exports: typeof import("../ui/export.ts")) => void) =>
    import("../ui/export.ts").then(write).then(
      () => set_failure(undefined),
      (error) => set_failure(message_of(error)),
    );
  const save_csv = () => save(({ download_csv }) => download_csv(`${file}.csv`, data()));
  const save_svg = () =>
    save(({ download, to_svg }) => {
      const plot = box.current?.querySelector("svg");
      if (plot) download(`${file}.svg`, "image/svg+xml", to_svg(plot));
    });
  return (
    <figure ref={box}>
      <figcaption>{title}</figcaption>
      <div class="tools">
        <button
          type="button"
          class="button quiet"
          aria-expanded={tabled}
          onClick={() => set_tabled(!tabled)}
        >
          Data<span class="unseen"> of {title}</span>
        </button>
        <Button quiet on_press={save_svg}>
          SVG<span class="unseen"> download of {title}</span>
        </Button>
      </div>
      <div ref={ruler} />
      <PlotContext.Provider value={{ width, label: `${title}. ${summary}` }}>
        {width > 0 && children}
      </PlotContext.Provider>
      {tabled && (
        <div class="stack data">
          <p class="note">{summary}</p>
          <DataTable label={title} rows={data()} />
          <div>
            <Button on_press={save_csv}>Download as CSV</Button>
          </div>
        </div>
      )}
      <Problem>{failure}</Problem>
    </figure>
  );
}

/** Plots are drawn at their real size in pixels, so their text never shrinks. */
export const useWidth = (): number => useContext(PlotContext).width;

/** Lower on a phone and in a lone figure, where the controls and the sentence must fit beside it. */
export function usePlotHeight(): number {
  const is_narrow = useWidth() < 420;
  return useApp().state.figure ? 250 : is_narrow ? 270 : 310;
}

export function Canvas(props: {
  height: number;
  has_focus_stops?: boolean;
  children: ComponentChildren;
}) {
  const { width, label } = useContext(PlotContext);
  return (
    <svg
      width={width}
      height={props.height}
      viewBox={`0 0 ${width} ${props.height}`}
      role={props.has_focus_stops ? "group" : "img"}
      aria-label={label}
    >
      <rect class="paper" width={width} height={props.height} />
      {props.children}
    </svg>
  );
}
