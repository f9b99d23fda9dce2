import { type PriceOptions, read_prices } from "../../../wasm/api/boundary.ts";
import { price_notes } from "../../../wasm/text/price-notes.ts";
import { useApp } from "../../app/state/app.ts";
import { Button, Controls, Select } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Note } from "../../ui/text.tsx";
import { Answers, OpenQuestion } from "../files/Asked.tsx";
import { FileControls, FilePicker } from "../files/FilePicker.tsx";
import { digest_of } from "../files/origin.ts";
import { RowOrder } from "../files/RowOrder.tsx";
import { useReading } from "../files/reading.ts";
import * as words from "../files/words.ts";
import { type OwnPrices, own_prices } from "./use-study.ts";

/** A file that fails sets the last good prices aside, and one press brings them back. */
export function PricePicker() {
  const [prices, keep_prices] = own_prices(useApp());
  const { task, draft, used, open, choose, resting } = useReading<PriceOptions, OwnPrices>(
    "prices",
    {
      propose: () => ({}),
      async read(file, choices, signal) {
        const read = await read_prices(file, { ...choices, signal });
        const result = { ...read, digest: await digest_of(file) };
        signal.throwIfAborted();
        keep_prices(result);
        return result;
      },
    },
  );
  const understood = draft?.result?.understood;
  const price = draft?.choices.price ?? understood?.price;
  const is_asked = draft?.asked.some(({ option }) => option === "price");
  const columns = draft?.summary?.columns.map((name) => [name, name] as const);
  return (
    <div class="stack">
      <FilePicker label={words.PICK_PRICES} on_file={open} />
      {draft && (
        <FileControls resting={resting}>
          <Controls>
            {columns && (
              <Select
                label={words.column_label("price")}
                value={price ?? ""}
                options={
                  price ? columns : [["", is_asked ? words.CHOOSE : words.AUTOMATIC], ...columns]
                }
                on_change={(name) => choose({ price: name })}
              />
            )}
            <RowOrder {...{ draft, choose }} found={understood?.date} taken={price} />
            <Answers {...{ draft, choose }} have_own={["price"]} />
          </Controls>
          <OpenQuestion {...{ draft, choose }} />
        </FileControls>
      )}
      <TaskStatus task={task} reads />
      {prices && <Note>{[`${prices.name}:`, ...price_notes(prices)].join(" ")}</Note>}
      {used && draft?.result !== prices && !task.running && (
        <div>
          <Button on_press={() => choose({}, used)}>{words.GO_BACK}</Button>
        </div>
      )}
    </div>
  );
}
