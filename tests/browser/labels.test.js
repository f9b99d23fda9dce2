import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";

/** Runs in the page: each of a plot's labels that meets a line, a dot, other text or the edge. */
function clashes(plot) {
  const frame = plot.getBoundingClientRect();
  const marks = [...plot.querySelectorAll(".line, .level, .dot, .crowd")].flatMap((mark) =>
    Array.from({ length: 201 }, (_, at) =>
      mark.getPointAtLength((mark.getTotalLength() * at) / 200),
    ),
  );
  // A text's box is taller than its letters.
  const box_of = (text) => {
    const { x, width } = text.getBBox();
    const base = text.y.baseVal[0].value;
    return { left: x, right: x + width, top: base - 9, bottom: base + 2 };
  };
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const texts = [...plot.querySelectorAll("text")].filter((text) => text.textContent);
  return [...plot.querySelectorAll(".mark-label")]
    .filter((label) => {
      const box = box_of(label);
      return (
        box.left < 0 ||
        box.right > frame.width ||
        marks.some(({ x, y }) => meet(box, { left: x, right: x, top: y, bottom: y })) ||
        texts.some((text) => text !== label && meet(box, box_of(text)))
      );
    })
    .map((label) => label.textContent);
}

for (const width of [360, 1280]) {
  test(`labels stand clear of lines, dots and each other at ${width} px`, async (t) => {
    for (const [address, label] of [
      ["view=choose&way=nested", /nested ?validation/],
      ["view=choose&way=tpe", /smarter ?search/],
      ["view=play", /median/],
      ["view=luck&evidence=first&first=9", /median/],
      ["view=luck&evidence=top", /median/],
      ["view=returns", /best so far/],
    ]) {
      const page = await open(t, `#${address}`, { viewport: { width, height: 800 } });
      const plots = page.locator("svg:has(.line, .dot)");
      await plots.filter({ hasText: label }).first().waitFor();
      for (const plot of await plots.all())
        assert.deepEqual(await plot.evaluate(clashes), [], address);
    }
  });
}
