// Seeded tables whose rows belong together, and tables that only look so. The label is `y`.

/** Mulberry32. */
function draws_of(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const uniform = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal, below: (count) => Math.floor(count * uniform()) };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Each subject has a random label, and rows that scatter round its own inputs. */
const subjects =
  ({
    count = 60,
    each = 10,
    inputs = 5,
    scatter = 0,
    free = 0,
    id,
    numeric,
    ones = 0.5,
    flips = 0,
    levels,
  }) =>
  ({ normal, uniform }) =>
    times(count, (subject) => {
      const centre = times(inputs, normal);
      const y = numeric ? normal() : Number(uniform() < ones);
      return times(typeof each === "number" ? each : each(uniform(), y), () => [
        flips && uniform() < flips ? 1 - y : y,
        ...(id ? [id(subject)] : []),
        ...centre.map((value) =>
          levels ? Math.round(levels * value) : value + scatter * normal(),
        ),
        ...times(free, normal),
      ]);
    }).flat();

const independent = (count, input, inputs, label) => (draws) =>
  times(count, () => {
    const row = times(inputs, () => input(draws));
    return [label(row, draws), ...row];
  });
const normals = (count, ...rest) => independent(count, ({ normal }) => normal(), ...rest);
const levels = (count, many, ...rest) => independent(count, ({ below }) => below(many), ...rest);
const coin = (_, { below }) => below(2);
const effects = (row) => sum(row.map((level, at) => Math.sin(7.3 * level * level + 11 * at)));
const one_hot = (many, make) => (draws) =>
  make(draws).map(([y, ...row]) => [y, ...row.flatMap((it) => times(many, (at) => +(at === it)))]);

export const RELATED = {
  "three copies": subjects({ count: 150, each: 3 }),
  "two copies of two inputs": subjects({ count: 200, each: 2, inputs: 2 }),
  "half the rows copied": subjects({ count: 400, each: (u) => 1 + (u < 0.5) }),
  "a fifth of the rows copied": subjects({ count: 800, each: (u) => 1 + (u < 0.2) }),
  "30 rows, three copies": subjects({ count: 30, each: 3 }),
  "60 rows, three copies": subjects({ count: 60, each: 3 }),
  "copies of 10 categories": subjects({ count: 150, each: 3, inputs: 10, levels: 1 }),
  "a rare class copied": subjects({ count: 500, ones: 0.15, each: (_, y) => 1 + 5 * y }),
  "copies, numeric label": subjects({ count: 150, each: 3, numeric: true }),
  "subjects, scatter 0.05": subjects({ scatter: 0.05 }),
  "subjects, scatter 0.1": subjects({ scatter: 0.1 }),
  "subjects, 20 inputs, scatter 0.5": subjects({ inputs: 20, scatter: 0.5 }),
  "subjects, numeric label": subjects({ scatter: 0.05, numeric: true }),
  "20 subjects of 30 rows": subjects({ count: 20, each: 30, scatter: 0.1 }),
  "500 subjects of 4 rows": subjects({ count: 500, each: 4, scatter: 0.05 }),
  "subjects with two fixed inputs": subjects({ inputs: 2, free: 5 }),
  "subjects named by text": subjects({ scatter: 1, id: (at) => `s${at}` }),
  "subjects named by number": subjects({ scatter: 1, id: (at) => 1000 + at }),
  "400 subjects named by text": subjects({ count: 400, each: 4, scatter: 1, id: (at) => `s${at}` }),
};

/** These are at the edge of what can be seen, or past it. */
export const FAINTLY_RELATED = {
  "subjects, scatter 0.2": subjects({ scatter: 0.2 }),
  "subjects, scatter 0.4": subjects({ scatter: 0.4 }),
  "subjects, a tenth of labels flipped": subjects({ scatter: 0.05, flips: 0.1 }),
  "named subjects, a tenth flipped": subjects({ scatter: 1, flips: 0.1, id: (at) => `s${at}` }),
};

export const UNRELATED = {
  "coin flips": normals(600, 5, coin),
  "a clean boundary": normals(600, 3, (row) => +(sum(row) > 0)),
  "a chequerboard": normals(800, 3, ([a, b]) => +(Math.sin(3 * a) * Math.sin(3 * b) > 0)),
  "a smooth number": normals(800, 4, sum),
  "30 inputs": normals(400, 30, ([a, b]) => +(a + b > 0)),
  "few values, coin flips": levels(600, 3, 4, coin),
  "parity of 7 bits": levels(600, 2, 7, (row) => sum(row) % 2),
  ratings: levels(1000, 5, 4, (row) => +(effects(row) > 0)),
  "one-hot ratings": one_hot(
    5,
    levels(1000, 5, 4, (row) => +(effects(row) > 0)),
  ),
  "a threshold on 20 levels": levels(2000, 20, 2, ([a]) => +(a > 9)),
  "40 categories with an effect": levels(
    1500,
    40,
    2,
    ([a], { normal }) => +(effects([a]) + normal() > 0),
  ),
  "clusters by class": (draws) =>
    subjects({ count: 4, each: 100, scatter: 0.3, ones: 0.5 })(draws).map(([, ...row], at) => [
      Math.floor(at / 100) % 2,
      ...row,
    ]),
};

/** The table as CSV, with its rows in a random order. */
export function text_of(make, seed) {
  const draws = draws_of(seed);
  const rows = make(draws).map((row) => [draws.uniform(), row]);
  const cell = (value) => (value % 1 ? value.toFixed(3) : value);
  const lines = rows.sort(([a], [b]) => a - b).map(([, row]) => row.map(cell).join());
  return [rows[0][1].map((_, at) => (at ? `x${at}` : "y")).join(), ...lines].join("\n");
}
