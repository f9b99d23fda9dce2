import { open } from "./browser.js";

export const FIGURES = [
  "tryout",
  "coins",
  "pick",
  "draws",
  "curve",
  "gap",
  "retrain",
  "elsewhere",
  "questions",
];

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Waits until the stage takes presses. */
export const ready = (page) =>
  page.locator(".moves[aria-disabled=false]").waitFor({ state: "attached" });

/** The story, or one of its figures, with each end state shown at once. */
export async function open_still(t, hash, options = {}) {
  const page = await open(t, hash, { reducedMotion: "reduce", ...options });
  await page.locator(".stage").waitFor();
  return page;
}

export const button = (page, name) => page.locator(".stage").getByRole("button", { name });

export const sentence = async (page) =>
  (await page.locator(".stage .verdict").innerText()).replace(/\s+/g, " ");

export const step_of = (page) => page.locator(".stage").getAttribute("data-step");

/** Presses each of the buttons in turn, and gives the sentence that follows. */
export async function play(page, ...names) {
  for (const name of names) await button(page, name).click();
  return sentence(page);
}

/** Takes the first move on offer until the figure ends, and calls `visit` in each state. */
export async function play_through(page, press, visit) {
  for (let move = 0; move < 25; move++) {
    await visit(move);
    if (await button(page, "Start again").count()) return;
    await press(page.locator(".moves button:not([aria-pressed=true])").first());
  }
  throw new Error("The figure does not end.");
}
