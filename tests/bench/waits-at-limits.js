// The page's longest tasks with the largest inputs that it accepts.

import { log_file, prices_file, table_file } from "./support/inputs.js";
import { print_table } from "./support/report.js";
import { watched } from "./support/watch.js";

// Runs in the page. Models of two trees finish in seconds, and leave the main thread the same work.
function cut_training_short() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    const candidates = message.path?.[0] === "score" ? message.argumentList[1].value : [];
    for (const candidate of candidates) candidate.trees &&= { ...candidate.trees, max_iter: 2 };
    post.call(this, message, transfer);
  };
}

async function open_table({ step, act, pick }, name, path) {
  await step(name, () => pick(path).then(() => act("see", "In use")));
}

async function search(tab) {
  const { step, act } = tab;
  const ks = [10_000, 7000, 5000, 2000, 500, 20, 9000];
  const visit = async (view, ...actions) => {
    await act("click", view);
    for (const action of actions) await act(...action).then(() => act("rest"));
  };
  await act("link", "view=train&data=file&count=10000&top=10000&first=10000");
  await open_table(tab, "A file with 3,000 days to score", table_file(7495, 2, 1));
  await step("Training 10,000 settings on it", () => act("click", "Train 10,000"));
  await step("Their data and picture", () => act("export_all"));
  await step("Play, dragging K", () => visit("Play", ["drag", 0, ks], ["click", "Same months"]));
  await step("Calls", () =>
    act("call", "curse(10000)", "rank_corr(VAL, TEST)", "print(VAL)", "first_settings(10000)"),
  );
  await step("Luck or drift, dragging K", () => visit("Luck or drift", ["drag", 0, ks]));
  await step("Its slowest exhibit", () => act("click_each", ".section .options label"));
  await step("The top few, dragging", () => visit("The top few", ["drag", 1, ks]));
  await step("The first few, dragging", () => visit("The first few", ["drag", 1, ks]));
  await step("Choose better, dragging K", () => visit("Choose better", ["drag", 0, ks]));
  await step("Report card, and its CSV", () => visit("Report card", ["click", "Download"]));
}

async function log({ step, act, pick }) {
  const path = log_file(100_000);
  await act("link", "view=audit");
  await step("A log of 100,000 trials", () => pick(path).then(() => act("see", "100,000")));
  await step("Its data and pictures", () => act("export_all"));
}

/** Lets a study get as far as its first models. */
async function begin_study({ act }) {
  await act("see", " models, about");
  await act("click", "Cancel");
}

async function returns(tab) {
  const { step, act, pick } = tab;
  const path = prices_file(500_000);
  await act("link", "view=returns&prices=file&shuffled_folds=true");
  await step("500,000 prices, until a model is done", () =>
    pick(path).then(() => begin_study(tab)),
  );
  await step("10,000 models of Brent", async () => {
    await act("link", "view=returns&models=10000");
    await act("see", "The best of 10,000");
  });
  await step("Their data and pictures", () => act("export_all"));
}

async function long_file(tab) {
  const { step, act } = tab;
  await act("link", "view=train&data=file&count=2");
  await open_table(tab, "A file of 2,000,000 rows, 194 MB", table_file(2_000_000, 21, 500));
  await step("Training 2 settings on it", () => act("click", "Train 2"));
  await step("Choose better on them", () => act("click", "Choose better"));
  await step("Dragging K for five seconds after", () => act("fidget", 5000));
  await act("link", "view=train&data=file&count=200");
  await act("start", "Train 200");
  await act("see", " models, about");
  await step("Cancelling a search of it", () => act("click", "Cancel"));
}

async function long_calendar(tab) {
  await tab.act("link", "view=train&data=file&count=2");
  await open_table(tab, "A file of 200,000 days", table_file(200_000, 2, 1));
  await tab.step("Training 2 settings on its days", () => tab.act("click", "Train 2"));
  await tab.step("Play on them", () => tab.act("click", "Play"));
}

async function wide_file(tab) {
  await tab.act("link", "view=train&data=file");
  await open_table(tab, "A file of 2,000 columns", table_file(200, 1998, 1));
  await tab.step("Its list of inputs", () => tab.act("click_each", ".dataset-picker summary"));
}

async function long_curve({ step, act }) {
  await act("link", "view=train&mode=one&data=market&max_iter=5000&max_leaf_nodes=2");
  await step("One setting of 5,000 trees", () => act("click", "Train this setting"));
}

async function without_workers({ step, act, open, pick }) {
  await open("tests/bench/support/no-workers.html");
  const [log, table] = [log_file(100_000), table_file(2_000_000, 21, 500)];
  await act("link", "view=audit");
  await step("Workers forbidden: the log", () => pick(log).then(() => act("see", "100,000")));
  await act("link", "view=train&data=file&count=2");
  await open_table({ step, act, pick }, "Workers forbidden: the 194 MB file", table);
  await step("Workers forbidden: training 2 settings on it", () => act("click", "Train 2"));
}

const rows = [];
const scenes = [search, log, long_curve, returns, long_file, long_calendar, wide_file];
for (const scene of [...scenes, without_workers]) {
  const play = async (tab) => {
    await tab.page.addInitScript(cut_training_short);
    await tab.open();
    await scene(tab);
  };
  rows.push(...(await watched(play)));
}
print_table(rows);
