import { useApp } from "../../app/state/app.ts";
import { link_to } from "../../app/state/links.ts";
import { FIGURE_NAMES, type FigureName } from "../../app/state/names.ts";
import { FIGURES } from "../../figures/list.ts";
import { Options } from "../../ui/controls.tsx";
import { EmbedButton } from "../embed/EmbedButton.tsx";
import { Preview } from "../embed/Preview.tsx";

/** Each shelf starts at this figure, and runs on through the list of names until the next. */
const SHELVES = {
  first: ["The first story", "tryout"],
  second: ["The second story", "calls"],
  play: ["The playground", "pairs"],
  work: ["Students’ own work", "tune"],
} satisfies Record<string, [string, FigureName]>;
type Shelf = keyof typeof SHELVES;

function figures_on(shelf: Shelf): FigureName[] {
  const starts = Object.values(SHELVES).map(([, first]) => FIGURE_NAMES.indexOf(first));
  const from = FIGURE_NAMES.indexOf(SHELVES[shelf][1]);
  return FIGURE_NAMES.slice(
    from,
    starts.find((start) => start > from),
  );
}

/** Every figure, live and small. */
export function Gallery() {
  const app = useApp();
  const { shelf, theme } = app.state;
  const labels = Object.entries(SHELVES).map(([name, [label]]) => [name, label]);
  return (
    <>
      <Options
        label="Figures from"
        value={shelf}
        options={Object.fromEntries(labels)}
        on_change={(chosen) => app.set({ shelf: chosen })}
      />
      <ul class="gallery">
        {figures_on(shelf).map((figure) => (
          <li key={figure}>
            <Preview link={`figure=${figure}&hide=title&theme=${theme}`} />
            <a href={link_to({ figure })} target="_blank" rel="noopener">
              {FIGURES[figure].question}
            </a>
            <div class="panel-head">
              <code>{figure}</code>
              <EmbedButton name={figure} />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
