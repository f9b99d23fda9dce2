import { useId } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_text } from "../../app/state/shapes.ts";
import { TextField } from "../../ui/TextField.tsx";
import { Handout } from "../class/Handout.tsx";
import { LabKey } from "./LabKey.tsx";

const NAMES = saved("lab-names", a_text, "");

/** The class's word, the students' link and the key. */
export function ForTeacher({ word }: { word: string }) {
  const app = useApp();
  const id = useId();
  const [list, keep] = app.kept(NAMES);
  return (
    <>
      <TextField
        param="class_word"
        label="A word for this class, which changes every answer"
        value={word}
        on_change={(homework_word, settled) => app.set({ homework_word }, settled)}
      />
      <Handout state={{ figure: "lab", class_word: word, hide: ["class_word"] }} />
      <div class="control">
        <label for={id}>Your students’ names, one on each line</label>
        <textarea
          id={id}
          rows={4}
          value={list}
          onInput={(event) => keep(event.currentTarget.value)}
        />
      </div>
      <LabKey names={list.split("\n").filter((name) => name.trim())} word={word} />
    </>
  );
}
