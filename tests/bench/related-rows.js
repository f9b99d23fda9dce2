// How often the reader asks about rows that belong together, on tables that have them and on others.
// Usage: node tests/bench/related-rows.js [TABLES OF EACH KIND] [FIRST SEED]

import { read_dataset } from "../../dist/index.js";
import { FAINTLY_RELATED, RELATED, text_of, UNRELATED } from "../api/support/related-rows.js";

const [count = 100, first = 0] = process.argv.slice(2).map(Number);

for (const [title, kinds] of Object.entries({
  Related: RELATED,
  "Faintly related": FAINTLY_RELATED,
  Unrelated: UNRELATED,
})) {
  console.log(`${title} rows: tables asked about, of ${count}`);
  for (const [name, make] of Object.entries(kinds)) {
    let asked = 0;
    for (let seed = first; seed < first + count; seed++) {
      await read_dataset(text_of(make, seed), { label: "y" }).catch((error) => {
        if (!error.asks?.some(({ option }) => option === "repeats")) throw error;
        asked++;
      });
    }
    console.log(`${String(asked).padStart(6)}  ${name}`);
  }
}
