// A lecture as slides: one live figure to a screen.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import type { State } from "../../app/state/schema.ts";
import { credit_of } from "../../figures/credits.ts";
import { FIGURES } from "../../figures/list.ts";
import { NamedFigure } from "../../figures/NamedFigure.tsx";
import { Button } from "../../ui/controls.tsx";
import { Fitted } from "./Fitted.tsx";
import { LECTURES, type Lecture, type Slide } from "./lectures.ts";

/** Both are counted from 1. A slide past the end is the last. */
function slide_at(lecture: number, slide: number) {
  const { slides, title } = LECTURES[lecture - 1] as Lecture;
  const number = Math.max(1, Math.min(slide, slides.length));
  return { title, number, count: slides.length, ...(slides[number - 1] as Slide) };
}

/** The link of a slide. It names the figure too, so that the figure lays itself out as a lone one. */
export function slide_state(state: State, lecture: number, slide: number): Partial<State> {
  const { number, figure, sets } = slide_at(lecture, slide);
  return { ...sets?.(state), lecture, slide: number, figure };
}

const CLOSED: Partial<State> = { lecture: 0, slide: 1, figure: "", view: "teach" };

/** A clicker sends the page keys, so those turn the slide even from a slider or a field. */
function is_for_the_figure({ key }: KeyboardEvent, target: Element): boolean {
  if (key.startsWith("Page")) return false;
  const is_typing = target.matches("textarea, select, input[type=text]");
  return is_typing || (key.startsWith("Arrow") && target.matches("input, svg *"));
}

export function Deck() {
  const app = useApp();
  const { lecture } = app.state;
  const slide = slide_at(lecture, app.state.slide);
  const { number, count, figure } = slide;
  const deck = useRef<HTMLDivElement>(null);
  const [has_notes, show_notes] = useState(false);
  const turn = (by: number) => {
    if (number + by >= 1 && number + by <= count)
      app.set(slide_state(app.state, lecture, number + by));
  };
  const fill_screen = () =>
    document.fullscreenElement ? document.exitFullscreen() : deck.current?.requestFullscreen();
  const close = () => app.set(CLOSED);

  // A link that was typed by hand names only the lecture and the slide.
  useLayoutEffect(() => {
    if (app.state.figure !== figure) app.set(slide_state(app.state, lecture, number), false);
  });
  useEffect(() => deck.current?.focus(), [lecture, number]);
  useLayoutEffect(() => {
    const keys: Record<string, () => unknown> = {
      ArrowRight: () => turn(1),
      PageDown: () => turn(1),
      ArrowLeft: () => turn(-1),
      PageUp: () => turn(-1),
      n: () => show_notes(!has_notes),
      f: () => document.fullscreenEnabled && fill_screen(),
    };
    // The window listens, because the focus falls back to the body when a pressed button goes.
    const hear = (event: KeyboardEvent) => {
      const target = event.composedPath()[0] as Element;
      const is_ours = target === document.body || deck.current?.contains(target);
      const act = keys[event.key] ?? keys[event.key.toLowerCase()];
      if (!act || !is_ours || event.ctrlKey || event.metaKey || event.altKey) return;
      if (is_for_the_figure(event, target)) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", hear, true);
    return () => removeEventListener("keydown", hear, true);
  });

  return (
    <div class="deck" ref={deck} tabIndex={-1} data-slide={number}>
      <Fitted key={`${lecture} ${number}`}>
        <h2>{FIGURES[figure].question}</h2>
        <div class="panel">{app.state.figure === figure && <NamedFigure name={figure} />}</div>
      </Fitted>
      {has_notes && (
        <aside class="notes" aria-label="The teacher’s notes">
          <p class="ask">{slide.question}</p>
          <p>
            <b>Minute {slide.minute}.</b> {slide.note}
          </p>
        </aside>
      )}
      <nav aria-label={slide.title}>
        <Button quiet disabled={number === 1} on_press={() => turn(-1)}>
          <span aria-hidden="true">←</span> Previous
        </Button>
        <span role="status">
          {number} of {count}
        </span>
        <Button quiet disabled={number === count} on_press={() => turn(1)}>
          Next <span aria-hidden="true">→</span>
        </Button>
        <span class="credit">{credit_of(FIGURES[figure].data, app.state)}</span>
        <Button quiet on_press={() => show_notes(!has_notes)}>
          {has_notes ? "Hide notes" : "Notes"} <kbd>N</kbd>
        </Button>
        {document.fullscreenEnabled && (
          <Button quiet on_press={fill_screen}>
            Full screen <kbd>F</kbd>
          </Button>
        )}
        <Button quiet on_press={close}>
          Close
        </Button>
      </nav>
    </div>
  );
}
