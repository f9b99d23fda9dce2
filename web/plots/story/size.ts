import { useApp } from "../../app/state/app.ts";
import { usePlotHeight, useWidth } from "../Plot.tsx";

/** Every picture of the story has one size, so that its sentence and buttons stay in place. */
export function useSize() {
  const [width, usual] = [useWidth(), usePlotHeight()];
  const is_wide = width > 520;
  // A lone figure has to fit a course page's column or a slide, with its words.
  const most = !useApp().state.figure ? 400 : width < 820 ? usual : 290;
  const height = Math.round(Math.min(most, Math.max(280, width * (is_wide ? 0.36 : 0.85))));
  return { width, is_wide, height };
}
