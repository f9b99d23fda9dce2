import assert from "node:assert/strict";
import { audit, LogQuestion } from "../../../dist/index.js";

export async function question_of(input, options) {
  const error = await audit(input, options).then(
    ({ log }) => assert.fail(`it took ${log.layout.sentence}`),
    (thrown) => thrown,
  );
  assert.ok(error instanceof LogQuestion, error.message);
  return error;
}

/** The audit must ask first, and its proposal must settle the question. */
export async function as_proposed(input, options) {
  const { proposal } = await question_of(input, options);
  return audit(input, { ...options, ...proposal });
}
