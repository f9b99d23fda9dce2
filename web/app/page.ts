// dist/index.html: the element, with its state in the address and its height told to any frame.

import "./define.ts";
import type { WinnersCurse } from "./element.tsx";
import { tab_store } from "./tab-store.ts";

const SAME_STEP_MS = 500;

function keep_state_in_address(element: WinnersCurse): void {
  const read = () => {
    element.link = location.hash;
  };
  let by_arrow = false;
  const note_input = (event: Event) => {
    by_arrow = /^(Arrow|Page)/.test((event as KeyboardEvent).key ?? "");
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, note_input, true);
  let last = { time: Number.NEGATIVE_INFINITY, names: "" };
  const write = () => {
    const [before, after] = [location.hash.slice(1), element.link].map(
      (text) => new URLSearchParams(text),
    );
    if (!before || !after || String(before) === String(after)) return;
    const names = String(
      [...new Set([...before.keys(), ...after.keys()])].filter(
        (name) => before.get(name) !== after.get(name),
      ),
    );
    // A run of arrow keys is one step back, and a frame keeps out of its host's history.
    const same_step =
      by_arrow && names === last.names && performance.now() - last.time < SAME_STEP_MS;
    last = { time: performance.now(), names };
    try {
      history[same_step || parent !== window ? "replaceState" : "pushState"](
        null,
        "",
        `#${element.link}`,
      );
    } catch {
      // Safari limits how often the address may change, and some frames have none of their own.
    }
  };
  read();
  addEventListener("hashchange", read);
  element.addEventListener("statechange", write);
}

function fit_page_to(element: WinnersCurse): void {
  new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    if (parent !== window) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(element);

  const app = () => element.shadowRoot?.firstElementChild;
  const match_colours = () => {
    const { backgroundColor, colorScheme } = getComputedStyle(app() ?? element);
    Object.assign(document.documentElement.style, { backgroundColor, colorScheme });
  };
  document.body.style.margin = "0";
  // The theme is a class on the element's one child, which its first drawing adds.
  requestAnimationFrame(() => {
    match_colours();
    new MutationObserver(match_colours).observe(app() ?? element, { attributeFilter: ["class"] });
  });
}

const element = globalThis.document?.querySelector<WinnersCurse>("winners-curse");
if (element) {
  element.save_in(tab_store);
  keep_state_in_address(element);
  fit_page_to(element);
}
