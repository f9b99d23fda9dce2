import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Axes, type Axis, left_of, MARGIN, type Scale, scale_of } from "./axes.tsx";
import { Canvas, usePlotHeight, useWidth } from "./Plot.tsx";

export interface Scales {
  x: Scale;
  y: Scale;
  /** The size of the whole picture, with its margins. */
  width: number;
  height: number;
}

const ScalesContext = createContext<Scales | null>(null);

/** The scales of the frame that a mark stands in. */
export const useScales = (): Scales => useContext(ScalesContext) as Scales;

interface FrameProps {
  x: Axis;
  /** Leave it out for a number line. The marks then get a `y` from 0 at the floor to 1 at the top. */
  y?: Axis | undefined;
  height?: number | undefined;
  /** A larger margin leaves room for a drawing beside the axes. */
  margin?: Partial<typeof MARGIN>;
  has_focus_stops?: boolean;
  /** Marks, from the back to the front, or a function that draws with the scales. */
  children: ComponentChildren | ((scales: Scales) => ComponentChildren);
}

const NO_AXIS: Axis = { label: "", include: [0, 1], ticks: [] };

/** The frame of every plot that has an axis. It owns the scales, and its marks only draw. */
export function Frame({ children, has_focus_stops = false, ...props }: FrameProps) {
  const width = useWidth();
  const usual_height = usePlotHeight();
  const { height = usual_height } = props;
  const { top, right, bottom } = { ...MARGIN, ...props.margin };
  const y = scale_of(props.y ?? NO_AXIS, [], height - bottom, top);
  const left = props.margin?.left ?? (props.y ? left_of(y) : MARGIN.right);
  const scales = { x: scale_of(props.x, [], left, width - right), y, width, height };
  return (
    <Canvas height={height} has_focus_stops={has_focus_stops}>
      <Axes x={scales.x} y={y} />
      <ScalesContext.Provider value={scales}>
        {typeof children === "function" ? children(scales) : children}
      </ScalesContext.Provider>
    </Canvas>
  );
}
