const RESULTS_KEPT = 4;

type Work<Subject, Inputs extends unknown[], Result> = (
  subject: Subject,
  ...inputs: Inputs
) => Result;

const known = new WeakMap<object, WeakMap<object, Map<string, unknown>>>();

/** `work(subject, ...inputs)`, with its last few results kept. Inputs are plain values. */
export function memo<Subject extends object, Inputs extends unknown[], Result>(
  work: Work<Subject, Inputs, Result>,
  subject: Subject,
  ...inputs: Inputs
): Result {
  const works = known.get(subject) ?? new WeakMap<object, Map<string, unknown>>();
  const results = works.get(work) ?? new Map<string, unknown>();
  known.set(subject, works.set(work, results));
  const key = JSON.stringify(inputs);
  const result = results.has(key) ? (results.get(key) as Result) : work(subject, ...inputs);
  results.delete(key);
  results.set(key, result);
  for (const old of [...results.keys()].slice(0, -RESULTS_KEPT)) results.delete(old);
  return result;
}
