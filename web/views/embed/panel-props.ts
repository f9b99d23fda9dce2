import type { FigureName } from "../../app/state/names.ts";

export interface PanelProps {
  /** The figure to embed. Without one, it is the whole page. */
  name?: FigureName;
  on_close(): void;
}
