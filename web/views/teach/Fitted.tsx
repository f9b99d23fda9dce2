import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** What is laid out in this many pixels, and then enlarged, has type that a back row can read. */
const WIDTH = 960;

/** Its children as large as the room allows. On a phone they keep their size, and scroll. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = room.current as HTMLDivElement;
    const inner = outer.firstElementChild as HTMLElement;
    // A figure's height changes from step to step, and its size should not jump to and fro.
    let tallest = 0;
    const fit = () => {
      const is_narrow = outer.clientWidth < WIDTH;
      // offsetHeight is rounded, perhaps down.
      tallest = is_narrow ? 0 : Math.max(tallest, inner.offsetHeight + 1);
      const scale = Math.min(outer.clientWidth / WIDTH, outer.clientHeight / tallest);
      inner.style.scale = is_narrow ? "" : String(scale);
      outer.style.overflow = is_narrow ? "auto" : "clip";
    };
    const observer = new ResizeObserver(fit);
    for (const part of [outer, inner]) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="fitted" ref={room}>
      <div class="stack" style={{ maxWidth: `${WIDTH}px` }}>
        {children}
      </div>
    </div>
  );
}
