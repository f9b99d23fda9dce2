import assert from "node:assert/strict";
import { test } from "node:test";
import { load_page } from "./support/page.js";

const { figure_text } = await load_page();

test("the best of 200 on Elec2 comes 173rd", async () => {
  assert.match(await figure_text("pairs", "k=200"), /1st of 200 on validation, and 173rd on test/);
});
