import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import type { FigureName } from "../../app/state/names.ts";
import { FIGURES } from "../../figures/list.ts";
import { NamedFigure } from "../../figures/NamedFigure.tsx";
import { Go, InChapter } from "../../figures/story/Stage.tsx";
import { EmbedButton } from "../embed/EmbedButton.tsx";

export interface Chapter {
  title: string;
  figure: FigureName;
  /** About 25 words that lead into the figure's first sentence. They leave with the first move. */
  text: ComponentChildren;
}

/** Its figure loads while the reader finishes this one. If that fails, its own chapter says so. */
function NextChapter({ title, figure, open }: Chapter & { open(): void }) {
  useEffect(() => void Promise.resolve(FIGURES[figure].load()).catch(() => {}), [figure]);
  return (
    <Go to={open}>
      Next<span class="unseen"> chapter</span>: {title} <span aria-hidden="true">→</span>
    </Go>
  );
}

function Rail(props: { chapters: Chapter[]; chapter: number; open(chapter: number): void }) {
  return (
    <nav class="rail" aria-label="Chapters">
      {props.chapters.map(({ title }, place) => (
        <button
          key={title}
          type="button"
          title={title}
          aria-label={`Chapter ${place + 1}: ${title}`}
          aria-current={place + 1 === props.chapter ? "step" : undefined}
          onClick={() => props.open(place + 1)}
        >
          <span>{place + 1}</span>
        </button>
      ))}
    </nav>
  );
}

interface StoryProps {
  chapters: Chapter[];
  /** The moves that lead on from the last chapter. */
  ending?: ComponentChildren;
}

/** One chapter at a time. The link holds which, so Back and reload return to it. */
export function Story({ chapters, ending }: StoryProps) {
  const app = useApp();
  const chapter = Math.min(app.state.chapter, chapters.length);
  const { title, figure, text } = chapters[chapter - 1] as Chapter;
  const story = useRef<HTMLDivElement>(null);
  const has_turned = useRef(false);
  useLayoutEffect(() => {
    if (!has_turned.current) return;
    has_turned.current = false;
    story.current?.querySelector("h2")?.focus({ preventScroll: true });
    story.current?.scrollIntoView({ block: "nearest" });
  }, [chapter]);
  const open = (to: number) => {
    has_turned.current = true;
    app.set({ chapter: to });
  };
  const next = chapters[chapter];
  const around = {
    lead_in: app.shows("intro") && text,
    way_on: next ? <NextChapter {...next} open={() => open(chapter + 1)} /> : ending,
    embed: <EmbedButton name={figure} />,
  };
  return (
    <div class="story" ref={story}>
      <div class="story-head">
        {app.shows("chapter") && <Rail {...{ chapters, chapter, open }} />}
        <h2 tabIndex={-1}>
          <span class="unseen">Chapter {chapter}: </span>
          {title}
        </h2>
      </div>
      <InChapter.Provider value={around}>
        <NamedFigure key={figure} name={figure} />
      </InChapter.Provider>
    </div>
  );
}
