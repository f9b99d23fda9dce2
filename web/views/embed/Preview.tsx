import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The width of a course page's column. */
export const COLUMN = 720;

/** The real element at a column's width, shrunk where there is less room. */
export function Preview({ link, on_height }: { link: string; on_height?(height: number): void }) {
  const box = useRef<HTMLDivElement>(null);
  const [element] = useState(() => document.createElement("winners-curse"));
  useLayoutEffect(() => {
    Object.assign(element, { link });
  }, [link]);
  useLayoutEffect(() => {
    const frame = box.current as HTMLDivElement;
    element.style.width = `${COLUMN}px`;
    element.addEventListener("result", (event) => event.stopPropagation());
    frame.append(element);
    const fit = () => {
      const scale = Math.min(1, frame.clientWidth / COLUMN);
      element.style.scale = String(scale);
      frame.style.height = `${element.offsetHeight * scale}px`;
      // A figure that starts empty says how many pixels its first result will add.
      const empty = element.shadowRoot?.querySelector<HTMLElement>("[data-grows]");
      on_height?.(element.offsetHeight + Number(empty?.dataset.grows ?? 0));
    };
    // Fitting changes the frame's size, which an observer may not do to what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const part of [frame, element]) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  return <div class="preview" ref={box} inert />;
}
