import type { Guessers } from "../../../../wasm/api/boundary.ts";
import { percent } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../Stage.tsx";

export const truth_of = ({ trends }: Guessers, model: number) => 1 + (trends[model] as number);

export const crowning = ({ first, winner }: Guessers, model: number, questions: number) => (
  <>
    {first[model] === first[winner] ? "The best" : "Yours"} gets{" "}
    <Toned tone="validation">
      {first[model]} of {questions}
    </Toned>{" "}
    right. Tap another to move the crown. <b>Your bet: how will it do on new questions?</b>
  </>
);

export const again = (exam: Guessers, model: number, questions: number, bet: Wager) => (
  <>
    <Called bet={bet} truth={truth_of(exam, model)} />
    It got <Toned tone="validation">{exam.first[model]}</Toned> before, and now{" "}
    <Toned tone="test">{exam.second[model]}</Toned>. A coin averages {questions / 2}, crown or no
    crown. For a model, the <Toned tone="luck">wind</Toned> is which questions happened to be asked.
  </>
);

export const longer = (
  { expected_best, first, winner }: Guessers,
  questions: number,
  has_slid: boolean,
) => (
  <>
    The best coin gets{" "}
    <Toned tone="validation">{percent((first[winner] as number) / questions)}</Toned> here, and{" "}
    {percent(expected_best)} on average. Everything above 50% is <Toned tone="luck">luck</Toned>.{" "}
    {has_slid ? "More questions leave less room for it." : <b>Slide the number of questions up.</b>}
  </>
);
