// The questions are numbered as wasm/text/homework-key.ts numbers their answers.

import type { ComponentChildren } from "preact";
import {
  type HomeworkOptions,
  homework,
  homework_key,
  type Homework as Sheet,
} from "../../../wasm/api/boundary.ts";
import { homework_key_rows } from "../../../wasm/text/homework-key.ts";
import { useApp } from "../../app/state/app.ts";
import { link_to } from "../../app/state/links.ts";
import type { State } from "../../app/state/schema.ts";
import { TextField } from "../../ui/TextField.tsx";
import { Disclosure, Note } from "../../ui/text.tsx";
import {
  AssignmentLink,
  assignment_word,
  ForTheTeacher,
  is_teachers_place,
} from "./ForTheTeacher.tsx";

const Open = ({ at, children }: { at: Partial<State>; children: ComponentChildren }) => (
  <a href={link_to(at)} target="_blank" rel="noopener">
    {children}
  </a>
);

const LessonOne = ({ name, seed, k, count }: Sheet) => (
  <section>
    <h3>Lesson 1: tuning on Elec2</h3>
    <ol style={{ "--lesson": '"1."' }}>
      <li>
        <Open at={{ view: "play", k, seed }}>Keep the best of K = {k} settings</Open>, 1,000 times
        over. What do the winners average on validation, and on test?
      </li>
      <li>
        <Open at={{ view: "play", k, seed, same_months: true }}>
          Do the same on the same months
        </Open>
        . What do they average now? Then set K to 1 in both. How much does the gap change from K = 1
        to K = {k} each time, and why so much less on the same months?
      </li>
      <li>
        <Open at={{ figure: "search", count, search_seed: seed, lock: true, student: name }}>
          Search {count} settings with the test locked
        </Open>
        , and commit to the best on validation. Hand in the report card.
      </li>
      <li>
        A colleague wants to report your pick’s validation score as the model’s accuracy. In three
        sentences, say why it is too high, and what you would report.
      </li>
    </ol>
  </section>
);

function LessonTwo({ seed, models, signal }: Sheet) {
  const study = { view: "returns", models, returns_seed: seed } as const;
  return (
    <section>
      <h3>Lesson 2: predicting returns</h3>
      <ol style={{ "--lesson": '"2."' }}>
        <li>
          <Open at={study}>Try {models} small models on oil prices</Open>. What does the best one
          score, what would luck alone give, and what does it score on the holdout?
        </li>
        <li>
          <Open at={{ ...study, prices: "simulated", returns_signal: signal }}>
            Do the same on prices with a real signal
          </Open>
          , and give the same three numbers.
        </li>
        <li>Would you trade on either winner? Say which of your numbers decides that, and why.</li>
      </ol>
    </section>
  );
}

const GoodAnswers = () => (
  <Disclosure title="Good answers to the questions that ask why">
    <p>
      <b>1.2</b> The gap at K = 1 is there before any choosing. On the same months, choosing adds
      luck alone. Across time, it also picks settings that stop suiting.
    </p>
    <p>
      <b>1.4</b> The score was chosen for being high, and the later months differ. Report K, the
      test score and a baseline.
    </p>
    <p>
      <b>2.3</b> The holdout decides, since no search touched it. A best score near luck’s is no
      evidence of skill, and an AUC says nothing of costs.
    </p>
  </Disclosure>
);

const key_for = async (names: string[], options: HomeworkOptions) =>
  homework_key_rows(await homework_key(names, options));

export function Homework() {
  const app = useApp();
  const { student } = app.state;
  const class_word = assignment_word(app);
  const sheet = student ? homework(student, class_word) : undefined;
  return (
    <>
      <ForTheTeacher figure="homework" key_for={key_for}>
        <GoodAnswers />
      </ForTheTeacher>
      <TextField param="student" label="Your name, as it is on the class list" />
      {sheet ? (
        <>
          <div class="pair homework">
            <LessonOne {...sheet} />
            <LessonTwo {...sheet} />
          </div>
          <Note>
            Your seed is {sheet.seed}, and each link sets it for you. Write it beside your name.
          </Note>
        </>
      ) : (
        <p class="empty" data-grows={330}>
          Type your name to get your questions. The numbers in them are your own.
        </p>
      )}
      {app.shows("class_word") && !is_teachers_place(app) && (
        <Disclosure title="For the teacher">
          <AssignmentLink figure="homework" />
        </Disclosure>
      )}
    </>
  );
}
