import { useState } from "preact/hooks";
import type { Tone } from "../../ui/text.tsx";

const MEANINGS = {
  "winner’s curse":
    "The best of many was probably lucky as well as good, so its score promises too much.",
  setting:
    "The choices fixed before a model learns, also called hyperparameters. One setting is one runner.",
  validation: "The rows on which the winner is chosen. They are the tryout.",
  test: "The rows kept locked until the winner has been chosen. They are the season.",
  K: "How many settings were tried before the best was kept.",
  "blind pick": "One setting taken at random, without a look at any score.",
  luck: "Chance that helps a score once and is drawn afresh the next time. It is the wind.",
  drift: "A change in the world between choosing a model and using it. It is the hills.",
  baseline: "A rule so simple that any useful model ought to beat it.",
};

const TONED: Tone[] = ["validation", "test", "luck", "drift"];

/** One of the words that the first story has explained. */
export const Term = ({ is, children = is }: { is: keyof typeof MEANINGS; children?: string }) => (
  <Explained meaning={MEANINGS[is]} tone={TONED.find((tone) => tone === is)}>
    {children}
  </Explained>
);

/** A word that explains itself on a tap. */
function Explained(props: { meaning: string; tone?: Tone | undefined; children: string }) {
  const { meaning, tone, children } = props;
  const [open, set_open] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`term ${tone ? `toned ${tone}` : ""}`}
        aria-expanded={open}
        onClick={(event) => {
          // Safari gives a button no focus, and losing it is what closes the meaning.
          event.currentTarget.focus();
          set_open(!open);
        }}
        onBlur={() => set_open(false)}
        onKeyDown={(event) => event.key === "Escape" && set_open(false)}
      >
        {children}
      </button>
      <span aria-live="polite">{open && <span class="meaning">{meaning}</span>}</span>
    </>
  );
}
