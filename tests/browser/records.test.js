// A student's and a teacher's work, through other screens, Back and reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { class_code, search, simulate_market } from "../../dist/index.js";
import { hold, open, press, type_in, wait_for } from "./support/browser.js";
import { host, SCRIPT } from "./support/host.js";
import { attempt, card_lines, go, pick_file } from "./support/work.js";

const RULES = { word: "maple", data: "market", tries: 2 };
const CLASS = "figure=class&data=market&class_word=maple&class_tries=2";
const code_of = (name) => class_code({ name, setting: { max_iter: 25 }, tries: 2 }, RULES);
const visit = (page, link) => page.goto(page.url().replace(/#.*/, link));
const codes_box = (page) => page.getByRole("textbox", { name: "Paste the codes" });

test("tries on a file outlast a bad file, the same file again, other data and a reload", async (t) => {
  const page = await open(t, "#figure=tune&data=file");
  await pick_file(page, "shop.csv", 200);
  await attempt(page, 0, 1);
  await pick_file(page, "bad.csv", "");
  await press(page, "Use it again");
  await attempt(page, 1, 2);
  await pick_file(page, "copy.csv", 200);
  await attempt(page, 2, 3);
  await page.getByRole("radio", { name: "Simulated market" }).check();
  await attempt(page, 0, 1);
  await page.reload();
  await page.getByLabel("Your file").check();
  await pick_file(page, "shop.csv", 200);
  await wait_for(page, ".verdict", "With K = 3,");
  await wait_for(page, ".note", "so far: 3");
});

test("the data that the playground shows is nobody's pick", async (t) => {
  const page = await open(t, "#view=report&table=ilpd-200-0");
  assert.equal((await card_lines(page))["Looks at the test"], undefined);
  await go(page, { view: "train", data: "market", count: 3, lock: true });
  await press(page, "Train 3 models");
  await press(page, "Commit and look");
  await go(page, { view: "report" });
  const card = await card_lines(page);
  await go(page, { view: "play" });
  await page.getByLabel("Data", { exact: true }).selectOption("ilpd-200-0");
  await go(page, { view: "report" });
  assert.deepEqual(await card_lines(page), card);
  await go(page, { view: "train" });
  await wait_for(page, "figure", "Your search on");
  assert.ok(await page.getByRole("radio", { name: "Simulated market" }).isChecked());
});

test("a search goes on after a reload, and trains no finished model again", async (t) => {
  const page = await open(t, "#figure=search&data=market&count=60");
  await press(page, "Train 60 models");
  await page.locator(".dot").nth(2).waitFor();
  await hold(page, "score");
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.trained = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === "score") window.trained += message.argumentList.at(-1).value.length;
      return postMessage.call(this, message, ...rest);
    };
  });
  const { trials, winner } = await search(simulate_market(), { count: 60 });
  const trained_after_reload = async () => {
    await page.reload();
    await wait_for(page, ".verdict", trials[winner].test.toFixed(4));
    return page.evaluate(() => window.trained);
  };
  const finished = await page.locator(".dot").count();
  const rest = await trained_after_reload();
  assert.ok(rest > 0 && rest <= 60 - finished, `${rest} were trained after ${finished}`);
  assert.equal(await trained_after_reload(), 0);
  await wait_for(page, ".note", "so far: 1");
});

test("a search that ends behind somebody else's card changes neither it nor other work", async (t) => {
  const page = await open(t, "#figure=tune&data=market");
  await attempt(page, 0, 1);
  await visit(page, "#figure=search&data=market&count=60");
  await press(page, "Train 60 models");
  await page.locator(".dot").first().waitFor();
  const card = "#figure=report&table=market-3-7&looks=9";
  await visit(page, card);
  const saved = () => JSON.parse(sessionStorage["winners-curse/1/work/"]);
  await page.waitForFunction(() =>
    /"is_finished":true/.test(sessionStorage["winners-curse/1/work/"]),
  );
  assert.deepEqual(
    (await page.evaluate(saved)).map(({ kind, looks, is_open }) => [kind, looks, is_open]),
    [
      ["tune", 1, undefined],
      ["search", 2, true],
    ],
  );
  assert.equal((await card_lines(page))["Looks at the test"], "9");
});

test("a rehearsal never mixes with a real class, and can be ended", async (t) => {
  const page = await open(t, `#${CLASS}`);
  await press(page, "Simulate a class");
  await page.locator(".board").waitFor();
  await press(page, "End the rehearsal");
  await page.getByLabel("3. Leaderboard").check();
  await page.locator(".empty").waitFor();
  await page.getByLabel("2. Collect").check();
  await press(page, "Simulate a class");
  await page.locator(".board").waitFor();
  await page.getByLabel("2. Collect").check();
  await codes_box(page).fill(code_of("Ada"));
  // The cursor is still in the box.
  await page.reload();
  await press(page, "Judge the class");
  await wait_for(page, ".board", "Ada");
  assert.deepEqual(await page.locator(".board bdi").allInnerTexts(), ["Ada"]);
});

test("other rules start another class, but codes that wait for the right rules follow", async (t) => {
  const page = await open(t, "#figure=class&data=market&class_tries=2&class_step=collect");
  const good_codes_under = async (word, status) => {
    await page.getByLabel("1. Invite").check();
    await type_in(page, "A word for this class", word);
    await page.getByLabel("2. Collect").check();
    assert.equal(await page.locator("p[role=status]").innerText(), status);
  };
  await codes_box(page).fill(code_of("Ada"));
  await good_codes_under("maple", "1 good code.");
  await good_codes_under("oak", "");
  await good_codes_under("maple", "1 good code.");
});

test("a class with other rules, or the next student, gets no earlier player's tries", async (t) => {
  const link = (tries) => `#figure=class&data=market&class_step=play&class_tries=${tries}`;
  const page = await open(t, link(2));
  await type_in(page, "Your name", "Ada");
  for (const k of [1, 2]) {
    await press(page, "Try a random one");
    await wait_for(page, ".verdict", `With K = ${k},`);
  }
  await press(page, "Commit to try");
  const code = await page.locator(".class-code").innerText();
  await visit(page, link(1));
  await type_in(page, "Your name", "Bob");
  await wait_for(page, "[role=status]", "1 try left");
  await visit(page, link(2));
  await press(page, "That is me");
  assert.equal(await page.locator(".class-code").innerText(), code);
  await visit(page, link(2));
  await press(page, "Start as somebody else");
  await type_in(page, "Your name", "Cy");
  await wait_for(page, "[role=status]", "2 tries left");
});

test("until Cancel shows, it cannot take the second click of a double click", async (t) => {
  const page = await open(t, "#figure=tune&data=market");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await hold(page, "trace");
  await press(page, "Train this setting");
  const takes_clicks = await page.locator(".task button").evaluate((cancel) => {
    const { x, y, width, height } = cancel.getBoundingClientRect();
    return cancel
      .getRootNode()
      .elementsFromPoint(x + width / 2, y + height / 2)
      .includes(cancel);
  });
  assert.equal(takes_clicks, false);
});

// A stored format, so it is spelt out.
const SAVED = {
  "winners-curse/1/work/":
    '[{"kind":"search","data":"market","origin":"","asked":"market-3-7","name":"market-3-7","pick":1,"looks":2,"is_finished":true,"is_open":true},' +
    '{"kind":"tune","data":"market","origin":"","rules":"log_loss","tries":["0.1_31_none_20_0_10"],"pick":-1,"opened":1,"looks":4,"player":""}]',
  "winners-curse/1/class/": '{"word":"maple","data":"market","tries":2}',
  "winners-curse/1/class-pasted/market class 2 maple": '"anh: WC1-Lê-Anh-4QM028NSY1X5"',
  "winners-curse/1/class-rehearsal/market class 2 maple": '["WC1-Lê-Ánh-4QM028NSY1X5"]',
  "winners-curse/1/experiments/market-3-7": '[{"name":"earlier","seed":0}]',
};

async function with_storage(t, items) {
  const page = await open(t, "#figure=cut");
  await page.evaluate((items) => Object.assign(sessionStorage, items), items);
  return page;
}

test("work saved in version 1 opens", async (t) => {
  const page = await with_storage(t, SAVED);
  await visit(page, "#view=report");
  const { Score, "Looks at the test": looks } = await card_lines(page);
  assert.deepEqual([Score.slice(0, 8), looks], ["log loss", "4"]);
  await page.getByLabel("The card of").selectOption({ index: 1 });
  await wait_for(page, "dl", "setting 1:");
  await visit(page, "#figure=ways&table=market-3-7&way=two_windows");
  await wait_for(page, ".verdict", "Two windows");
  await visit(page, "#figure=class&class_step=collect");
  await wait_for(page, "[role=status]", "1 good code");
  await codes_box(page).fill("");
  await page.getByLabel("3. Leaderboard").check();
  await wait_for(page, ".board", "Lê Ánh");
  await visit(page, "#figure=report&table=market-3-7&pick=2&looks=1");
  const handed_in = await card_lines(page);
  assert.match(`${handed_in["Your pick"]} ${handed_in["Looks at the test"]}`, /^setting 2:.* 1$/);
});

test("a damaged record is passed over, and the others stay", async (t) => {
  const damage = (text) => text.replace("0.1_31", "x").replace('"tries":2', '"tries":99');
  const items = Object.entries(SAVED).map(([key, text]) => [key, damage(text)]);
  const page = await with_storage(t, Object.fromEntries(items));
  await visit(page, "#figure=class");
  assert.equal(await page.getByLabel("Tries each").inputValue(), "10");
  await visit(page, "#figure=report");
  await wait_for(page, "dl", "setting 1:");
  await visit(page, "#figure=tune&data=market");
  await attempt(page, 0, 1);
  await wait_for(page, ".note", "so far: 3");
});

test("full storage gives up its models first, and then says what a reload would lose", async (t) => {
  const page = await open(t, "#figure=tune&data=market");
  const fill = (key) =>
    page.evaluate((key) => {
      let text = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          sessionStorage.setItem(key, text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {}
      }
    }, key);
  await fill("winners-curse/1/spare/models/old");
  await attempt(page, 0, 1);
  assert.equal(await page.locator(".unsaved").count(), 0);
  await page.evaluate(() => sessionStorage.clear());
  await fill("another program's");
  await attempt(page, 1, 2);
  await page.locator(".unsaved").waitFor();
  await page.reload();
  await wait_for(page, ".verdict", "With K = 2,");
});

test("an element leaves its host's storage alone, and says that a reload loses work", async (t) => {
  const page = await host(
    t,
    `${SCRIPT}<winners-curse figure="tune" data="market"></winners-curse>`,
  );
  await attempt(page, 0, 1);
  await page.locator(".unsaved").waitFor();
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
});

test("frames share the tab's work, and a sandboxed one manages without storage", async (t) => {
  const frame = (link, more = "") =>
    `<iframe src="index.html#${link}" width=400 height=800 ${more}></iframe>`;
  const tune = "figure=tune&data=market";
  const page = await host(
    t,
    frame(tune) + frame("figure=report") + frame(tune, 'sandbox="allow-scripts"'),
  );
  const [own, report, sandboxed] = [0, 1, 2].map((at) => page.frameLocator("iframe").nth(at));
  await attempt(own, 0, 1);
  await wait_for(report, "dl", "try 1");
  await attempt(sandboxed, 1, 1);
  await sandboxed.locator(".unsaved").waitFor();
  await page.reload();
  await wait_for(own, ".verdict", "With K = 1,");
});
