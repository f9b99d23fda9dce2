// The Python box as a student uses it. tests/api/python has the language and its messages.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { assert_accessible, open, press } from "./support/browser.js";
import { editor_in, python_output, run_python } from "./support/python.js";

const BOX = "#figure=box";

async function plots_share_a_picture(page) {
  await run_python(
    page,
    "plot([1, 2], [3, 4], label='a')\nplot([5, 6], label='b')\nhist([1, 1, 2, 9], bins=2)",
  );
  const rows_of = async (title) => {
    await press(page, `Data of ${title}`);
    const rows = await page
      .locator("figure", { hasText: title })
      .locator("tbody tr")
      .allInnerTexts();
    return rows.map((row) => row.trim().split(/\s+/).join(" "));
  };
  assert.deepEqual(await rows_of("Your plot"), ["a 1 3", "a 2 4", "b 0 5", "b 1 6"]);
  assert.deepEqual(await rows_of("Your histogram"), ["1 5 3", "5 9 1"]);
  await assert_accessible(page);
}

async function editor_indents_and_recalls(page) {
  const editor = editor_in(page);
  await editor.pressSequentially("for i in [1]:\nprint(i)\n");
  await editor.press("Backspace");
  await editor.pressSequentially("i + 1");
  await editor.press("Shift+Enter");
  assert.equal(await python_output(page), "1\n2");
  await editor.fill("curse(5)");
  await editor.press("Enter");
  assert.match(await python_output(page), /best of 5/);
  await editor.pressSequentially("draft");
  for (const [key, text] of [
    ["ArrowUp", "curse(5)"],
    ["ArrowUp", "for i in [1]:\n    print(i)\ni + 1"],
    ["ArrowDown", "curse(5)"],
    ["ArrowDown", "draft"],
  ]) {
    await editor.press(key);
    assert.equal(await editor.inputValue(), text);
  }
  await editor.press("Tab");
  assert.equal(await page.locator("button:focus").innerText(), "Run");
}

async function buttons_outlast_a_students_curse(page) {
  await run_python(page, "def curse(K):\n    return 0");
  await press(page, "curse(5)");
  assert.ok((await python_output(page)).includes(api.curse(5).test.toFixed(4)));
  assert.match(await run_python(page, "curse(5).test"), /del curse/);
  await press(page, "Reset variables");
  assert.equal(await run_python(page, "curse(5).test"), `${api.curse(5).test}`);
}

// These share a page, since Python takes seconds to start.
test("free play", async (t) => {
  const page = await open(t, BOX, { viewport: { width: 360, height: 740 } });
  const steps = [
    editor_indents_and_recalls,
    plots_share_a_picture,
    buttons_outlast_a_students_curse,
  ];
  for (const step of steps) await t.test(step.name.replaceAll("_", " "), () => step(page));
});

test("an exercise checks itself, and each one's code outlives a reload but stays out of the link", async (t) => {
  const page = await open(t, `${BOX}&exercise=winner`);
  const choose = (name) => page.getByRole("combobox", { name: "Exercise" }).selectOption(name);
  await run_python(page, await editor_in(page).inputValue());
  await page.locator(".checked-failed").waitFor();
  const solution = "best = max(VAL)\nwinner = VAL.index(best)";
  await run_python(page, solution);
  await page.locator(".checked-passed").waitFor();
  await choose("none");
  await editor_in(page).fill("unfinished = [");
  await page.reload();
  assert.equal(await editor_in(page).inputValue(), "unfinished = [");
  await choose("winner");
  assert.equal(await editor_in(page).inputValue(), solution);
  assert.doesNotMatch(page.url(), /best|unfinished/);
  // The stored format.
  const stored = await page.evaluate(() => sessionStorage["winners-curse/1/box-code/none"]);
  assert.equal(stored, '"unfinished = ["');
});
