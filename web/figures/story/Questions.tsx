import { Button } from "../../ui/controls.tsx";
import { Scenery, usePlay } from "./Stage.tsx";
import { own_report, Takeaways } from "./Takeaways.tsx";
import { QUESTIONS } from "./words/questions.tsx";

export function Questions() {
  const start = { step: 0, given: [] as number[] };
  const [{ step, given }, change, trail] = usePlay("questions", start);
  const question = QUESTIONS[step];
  if (!question) {
    return (
      <Scenery trail={trail} step={step} sentence={own_report()} again={() => change(start)}>
        <Takeaways />
      </Scenery>
    );
  }

  const { asks, answers, right } = question;
  const last = given.at(-1);
  const is_right = given.includes(right);
  const go_on = () => change({ step: step + 1, given: [] });
  const look = (place: number) =>
    !given.includes(place) ? "" : place === right ? "right" : "wrong";
  const onward = step + 1 < QUESTIONS.length ? "Next question" : "What to remember";
  return (
    <Scenery
      trail={trail}
      step={step}
      sentence={
        last !== undefined && (
          <>
            <span class={`called ${last === right ? "won" : ""}`}>
              {last === right ? "Right" : "Not quite"}
            </span>{" "}
            {answers[last]?.[1]}
          </>
        )
      }
      moves={
        <Button key={step} primary={is_right} quiet={!is_right} on_press={go_on}>
          {is_right ? onward : "Skip this question"}
        </Button>
      }
    >
      <fieldset class="quiz" key={step}>
        <legend>
          <small>
            Question {step + 1} of {QUESTIONS.length}
          </small>{" "}
          {asks}
        </legend>
        {answers.map(([answer], place) => (
          <button
            key={answer}
            type="button"
            class={`button ${look(place)}`}
            aria-pressed={place === last}
            onClick={() => change({ given: [...given, place] })}
          >
            {answer}
          </button>
        ))}
      </fieldset>
    </Scenery>
  );
}
