// Drives the page as a user would, and reads its main thread's tasks from Chromium's trace.

import { with_tab } from "./chromium.js";
import { timed } from "./report.js";

// Runs in the page. Playwright's own selectors would add long tasks of theirs.
function install_user() {
  const root = () => document.querySelector("winners-curse")?.shadowRoot ?? document;
  const all = (selector) => [...root().querySelectorAll(selector)];
  const find = (selector, text) => all(selector).find((node) => node.textContent.includes(text));
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (is_done) => {
    const deadline = performance.now() + 120_000;
    while (!is_done()) {
      if (performance.now() > deadline) throw new Error(`Stuck at: ${root().textContent}`);
      await pause(10);
    }
  };
  const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
  const first_result = new Promise((resolve) =>
    addEventListener("result", () => resolve(performance.now())),
  );
  const is_idle = () => all("progress, .working").length === 0;

  const user = {
    first_result: () => (root() === document ? performance.now() : first_result),
    see: (text) => until(() => find(".verdict, .note, .card, .task, .problem", text)),
    async rest() {
      do await until(is_idle).then(painted).then(painted);
      while (!is_idle());
    },
    async link(text) {
      document.querySelector("winners-curse").link = text;
    },
    /** Gives the time until the result is painted. */
    async click(text) {
      await pause(50);
      const began = performance.now();
      find("button, label, summary", text).click();
      await painted();
      await until(is_idle);
      return performance.now() - began;
    },
    async start(text) {
      find("button", text).click();
    },
    /** Redraws a view in each frame for this long, as a user who never lets go would. */
    async fidget(ms) {
      for (const end = performance.now() + ms; performance.now() < end; )
        await user.drag(0, [1, 2]);
    },
    /** Gives the longest time until a result is painted. */
    async click_each(selector) {
      const times = [];
      for (const node of all(selector).toReversed()) times.push(await user.click(node.textContent));
      return Math.max(...times);
    },
    /** Opens, downloads and closes each figure's data, and downloads its picture. */
    async export_all() {
      for (const tools of all(".tools")) {
        const [data, picture] = tools.children;
        for (const button of [data, undefined, data, picture]) {
          (button ?? find("button", "Download as CSV")).click();
          await pause(button ? 100 : 600);
        }
      }
    },
    /** Moves a slider to each value, and gives the median time until the page is laid out. */
    async drag(place, values) {
      const input = all("input[type=range]")[place];
      const times = [];
      for (const value of values) {
        await painted();
        const began = performance.now();
        input.value = value;
        input.dispatchEvent(new Event("input"));
        await new Promise(queueMicrotask);
        input.getBoundingClientRect();
        times.push(performance.now() - began);
      }
      return median(times);
    },
    async call(...calls) {
      for (const call of calls) {
        const [field] = all("input.code");
        field.value = call;
        field.dispatchEvent(new Event("input"));
        await user.rest();
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        await until(() => find(".call", call));
      }
    },
    file_field: () => all("input[type=file]")[0],
  };
  window.user = user;
}

function main_tasks(trace) {
  const { traceEvents: events } = JSON.parse(trace);
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = events.filter((event) => event.args?.name === "CrRendererMain").map(thread);
  return events.filter((event) => event.name === "RunTask" && mains.includes(thread(event)));
}

const CATEGORIES = ["disabled-by-default-devtools.timeline"];
const figure = (ms) => ms.toFixed(ms < 20 ? 1 : 0);

/**
 * Gives `work` a newly started browser, and gives back a row for each `step` that it takes. A step's
 * time is the number that it gives, or else all of its time.
 */
export function watched(work) {
  return with_tab(async (page) => {
    const browser = page.context().browser();
    await page.addInitScript(install_user);
    const act = (name, ...values) =>
      page.evaluate(([name, values]) => window.user[name](...values), [name, values]);
    const rows = [];
    const step = async (name, action) => {
      await browser.startTracing(page, { categories: CATEGORIES });
      const { value, seconds } = await timed(action);
      await act("rest");
      const tasks = main_tasks(await browser.stopTracing());
      const longest = (time) => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0);
      rows.push({
        "In the page": name,
        ms: figure(typeof value === "number" ? value : seconds * 1000),
        "Longest task, ms": figure(longest("dur") / 1000),
        "In CPU time": figure(longest("tdur") / 1000),
      });
    };
    const open = async (path = "dist/index.html") => {
      await page.goto(new URL(`/${path}`, page.url()).href);
      return act("first_result");
    };
    const pick = async (path) => {
      const session = await page.context().newCDPSession(page);
      const { result } = await session.send("Runtime.evaluate", {
        expression: "user.file_field()",
      });
      await session.send("DOM.setFileInputFiles", { objectId: result.objectId, files: [path] });
    };
    await work({ page, step, act, open, pick });
    return rows;
  });
}
