// What each chapter shows and says, against the lesson's reference figures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { in_project, needs, reference } from "../api/support/common.js";
import { open, press, wait_for } from "./support/browser.js";
import {
  as_percent,
  button,
  FIGURES,
  open_still,
  play,
  play_through,
  sentence,
} from "./support/story.js";

const lesson = reference("lesson");

function assert_says(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `“${part}” is not in: ${text}`);
}

/** The numbers behind the picture, without their header. */
async function data_rows(page) {
  await button(page, "Tools").click();
  await button(page, /^Data/).click();
  const rows = await page.locator(".stage tbody tr").allInnerTexts();
  await button(page, /^Data/).click();
  await button(page, "Tools").click();
  return rows.map((row) => row.split("\t").map((cell) => Number(cell.replace(/,/g, ""))));
}

test("the bare page opens on the tryout, whose sentences follow its runners", async (t) => {
  const page = await open_still(t, "");
  for (let round = 0; round < 3; round++) {
    const signed = await play(page, "Start the race");
    assert.equal((await data_rows(page))[0].length, 2, "the next race is not known yet");
    const rematch = await play(page, "Less far");
    const wind = await play(page, "Replay the tryout");
    const runners = (await data_rows(page)).sort((a, b) => b[1] - a[1]);
    const [number, first, second, skill] = runners[0];
    const metres = (lead) => `${Math.abs(lead).toFixed(1)} m ${lead < 0 ? "behind" : "ahead"}`;
    assert_says(signed, `Runner ${number} wins, ${metres(first)}`);
    assert_says(rematch, metres(second), first - second > 2 ? "You called it" : "Not this time");
    assert_says(wind, `Skill put her ${metres(skill)}`);

    const curse = await play(page, "Hold 100 tryouts");
    const worse = (await data_rows(page)).filter(([, before, after]) => after < before);
    assert_says(curse, `${worse.length} of 100 did worse`, "the winner’s curse");
    await play(page, "Invite 200 runners", "Start again");
  }
});

test("the pick falls to its test rank, and another dot can be picked", async (t) => {
  const page = await open_still(t, "#chapter=3");
  const { validation, test, test_rank } = lesson.winner;
  await play(page, "Try 50", "Try 200");
  assert.equal((await data_rows(page))[0].length, 2, "the test is locked");
  const opened = await play(page, "Top 10");
  assert_says(
    opened,
    "Not this time",
    as_percent(validation),
    as_percent(test),
    `${test_rank}rd of`,
  );

  await play(page, "Start again", "Try 50", "Try 200");
  await page.locator(".setting").nth(lesson.best_on_test.index).click({ force: true });
  assert_says(await play(page, "Top 10"), "You called it", "1st of 200", `came ${test_rank}rd`);
});

test("a thousand plays are curse(20)", async (t) => {
  const page = await open_still(t, "#chapter=4");
  await play(page, "Play once", "Play 10 times");
  assert.equal(await page.locator(".grain").count(), 20);
  const { gap } = lesson.curse.find(
    ({ k, seed, same_months }) => k === 20 && seed === 1 && !same_months,
  );
  assert_says(await play(page, "Play 1,000"), `winners’ gap is ${(100 * gap).toFixed(1)} points`);
  const counts = (await data_rows(page)).map((row) => row[3]);
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    2000,
  );
  assert_says(await play(page, "happen again"), "curse(20, seed=2)");
});

test("a sketch is drawn by pointer or by keys, and compared with the real line", async (t) => {
  const page = await open_still(t, "#chapter=5");
  const blind = lesson.exact[0].test;
  const pad = await page.locator(".pad").boundingBox();
  await page.mouse.move(pad.x + 10, pad.y + pad.height / 2);
  await page.mouse.down();
  await page.mouse.move(pad.x + pad.width - 10, pad.y + pad.height / 4, { steps: 20 });
  await page.mouse.up();
  const real = `${as_percent(lesson.winner.test)} on the test, worse than a blind pick`;
  assert_says(
    await play(page, "Show the real line"),
    "Not this time",
    `ends at ${as_percent(blind + 0.02)}`,
    real,
  );

  await play(page, "Start again");
  await page.getByRole("slider", { name: "K = 50" }).focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ArrowDown");
  assert_says(
    await play(page, "Show the real line"),
    "You called it",
    `ends at ${as_percent(blind - 0.01)}`,
  );

  assert.doesNotMatch(await play(page, "Start again", "Just show me"), /Your line/);
});

test("no wind puts the winner behind, hills do, and the same months mend tuning", async (t) => {
  const page = await open_still(t, "#chapter=6");
  for (let wind = 0; wind <= 10; wind += 2) {
    await page.getByRole("slider", { name: "Wind" }).fill(String(wind));
    assert.match(await sentence(page), /runs the season [\d.]+ m ahead/);
  }
  assert.match(await play(page, "Add hills"), /m behind.*drift/);
  await page.getByRole("slider", { name: "Hills" }).fill("2");
  assert.match(await sentence(page), /m ahead.*steeper/);

  assert_says(await play(page, "Is Elec2 hilly?"), "39% of validation", "45% of test");
  const [, said] = /([\d.]+) points above/.exec(await play(page, "Climbs"));
  // The lesson's curve is drawn at random, and the story's is exact.
  const gain = lesson.same_months_curve.at(-1).test - lesson.same_months_curve[0].test;
  assert.ok(Math.abs(said - 100 * gain) < 0.15, `${said} points against ${gain}`);
});

test("persistence and retraining have the lesson's scores, hidden until the bet", async (t) => {
  const persistence = as_percent(lesson.parts[1].persistence);
  const page = await open_still(t, "#chapter=7");
  assert.ok(!(await page.locator(".story").innerHTML()).includes(persistence));
  assert_says(await play(page, "First"), "You called it", persistence);
  const refit = [lesson.refit_exact[0], lesson.refit_exact.at(-1)].map(({ test }) =>
    as_percent(test),
  );
  const retrained = await play(page, "second chance", "Just show me");
  assert_says(retrained, ...refit, "still ahead");
  assert.doesNotMatch(retrained, /You called it|Not this time/);
});

test("each share kept elsewhere follows the stored shuffles, and opens in the playground", async (t) => {
  const { tables } = JSON.parse(readFileSync(in_project("data/elsewhere.json"), "utf8"));
  const share = ({ blind, winners }) => {
    const gain = (part) =>
      winners.reduce((sum, winner, at) => sum + winner[part] - blind[at][part], 0);
    return `${Math.round((100 * gain("test")) / gain("validation"))}%`;
  };
  const page = await open_still(t, "#chapter=8");
  await play(page, "Many rows");
  assert_says(
    await page.locator(".stage svg").textContent(),
    ...tables.map(({ able }) => share(able)),
  );
  const sonar = tables.find(({ table }) => table === "sonar");
  assert_says(
    await play(page, "settings differ"),
    `keeps ${share(sonar.all)}, not ${share(sonar.able)}`,
  );

  await play(page, "Look at one");
  await page.getByLabel("Data set", { exact: true }).selectOption("Gamma rays");
  await button(page, "Open in playground").click();
  const [winner] = tables.find(({ table }) => table === "magic").able.winners;
  await page.evaluate(() => {
    location.hash += "&k=200";
  });
  await wait_for(page, ".verdict", winner.test.toFixed(4));
  assert.equal(page.workers().length, 0, "nothing was trained");
});

test("a public table's rows train in the page", needs("tables/ilpd.csv"), async (t) => {
  const result = async (table) => {
    const page = await open(t, `#table=${table}&k=1`);
    await wait_for(page, "[data-figure=pairs] .verdict", /\d/);
    return page.locator("[data-figure=pairs] .dot").first().getAttribute("aria-label");
  };
  assert.equal(await result("ilpd-3-0"), await result("ilpd-200-0"));
});

test("hide=sentence keeps each bet's question, and hides its answer", async (t) => {
  const page = await open_still(t, "#view=story&hide=sentence");
  let bets = 0;
  for (const figure of FIGURES.slice(0, -1)) {
    await page.locator(`[data-figure=${figure}] .stage`).waitFor();
    await play_through(
      page,
      (move) => move.click(),
      async () => {
        if ((await button(page, "Just show me").count()) === 0) return;
        assert.match(await sentence(page), /Your bet|Try the one|Drag across/, figure);
        bets++;
      },
    );
    assert.equal(await page.locator(".stage .verdict").count(), 0, figure);
    await button(page, "Next chapter").click();
  }
  assert.equal(bets, 8);
});

test("a wrong answer is explained, and the story ends on what to report", async (t) => {
  const page = await open_still(t, "#chapter=9");
  assert.match(await play(page, "About 6 points"), /^Not quite.*wind/);
  assert.match(await play(page, "Much less"), /^Right.*validation rows are many/);
  assert.match(await play(page, "Next question", "not like spring"), /^Right.*drift/);
  const report = await play(page, "Next question", "How many settings", "What to remember");
  assert_says(
    report,
    "200",
    as_percent(lesson.winner.test),
    as_percent(lesson.parts[1].persistence),
  );
});

test("Back keeps the reader's place, and reload asks the chapter's question afresh", async (t) => {
  const page = await open_still(t, "#chapter=2");
  await play(page, "Up", "Zoom out");
  assert_says(await page.locator(".stage svg").textContent(), "1997", "1998");
  await button(page, "Next chapter").click();
  const opened = await play(page, "Try 50", "Try 200", "Lower half");
  await press(page, "Playground");
  await page.locator("[data-figure=pairs]").waitFor();
  await page.goBack();
  assert.equal(await sentence(page), opened);
  await page.reload();
  assert.match(await sentence(page), /You have tried 5 settings/);
  await page.goBack();
  await wait_for(page, "h2", "From runners to models");
});
