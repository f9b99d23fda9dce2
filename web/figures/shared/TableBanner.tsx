import { useApp } from "../../app/state/app.ts";
import { STORED_TABLE } from "../../app/state/recipe.ts";
import { Loaded } from "../../ui/Loaded.tsx";

const other_search = async () => (await import("./OtherSearch.tsx")).OtherSearch;

/** The stored days come with the full core, which is all that there is to wait for. */
const stored_days = async () => () => null;

/** Loads the search in use. Any but the stored one needs a word, and may need the trainer. */
export function TableBanner() {
  const app = useApp();
  if (app.state.table !== STORED_TABLE) return <Loaded load={other_search} />;
  return app.table_named(STORED_TABLE) ? null : <Loaded load={stored_days} />;
}
