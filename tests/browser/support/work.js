import { csv, shop } from "../../api/support/tables.js";
import { press, wait_for } from "./browser.js";

/** Picks a file with this text or, given a number, with that many rows of a shop. */
export async function pick_file(page, name, rows) {
  const buffer = Buffer.from(typeof rows === "number" ? csv(shop(rows)) : rows);
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer });
  if (typeof rows === "number") await wait_for(page, ".card", `In use: ${name}`);
}

/** Tries by hand the setting at a stop of the trees' slider, and waits until there are `k` tries. */
export async function attempt(page, stop, k) {
  await page.getByRole("slider", { name: "max_iter" }).fill(String(stop));
  await press(page, "Train this setting");
  await wait_for(page, ".verdict", `With K = ${k},`);
}

export async function card_lines(page) {
  await page.locator("dl").waitFor();
  const texts = (tag) => page.locator(tag).allInnerTexts();
  const [names, values] = [await texts("dt"), await texts("dd")];
  return Object.fromEntries(names.map((name, line) => [name, values[line]]));
}

/** Changes some of the link's values, as a tab or a control on another screen would. */
export const go = (page, changes) =>
  page.evaluate((changes) => {
    const link = new URLSearchParams(document.querySelector("winners-curse").link);
    for (const [name, value] of Object.entries(changes)) link.set(name, value);
    if (String(link) === String(new URLSearchParams(location.hash.slice(1)))) return;
    location.hash = link;
    return new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
  }, changes);
