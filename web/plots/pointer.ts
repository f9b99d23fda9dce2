import { least } from "d3-array";

/** Where the pointer is, in the pixels of the element that listens. */
export function pointer_at(event: MouseEvent): DOMPoint {
  const matrix = (event.currentTarget as SVGGraphicsElement).getScreenCTM();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix?.inverse());
}

/** The item nearest to the pointer, if it is within `reach`. Without a `cy`, height does not count. */
export function nearest<Item>(
  event: MouseEvent,
  items: Iterable<Item>,
  at: (item: Item) => { cx: number; cy?: number },
  reach = Number.POSITIVE_INFINITY,
): Item | undefined {
  const { x, y } = pointer_at(event);
  const distance = (item: Item) => {
    const { cx, cy = y } = at(item);
    return Math.hypot(cx - x, cy - y);
  };
  const item = least(items, distance);
  return item !== undefined && distance(item) < reach ? item : undefined;
}
