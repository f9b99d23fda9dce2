import { strToU8, zipSync } from "fflate";
import { lab_notebook } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { Button } from "../../ui/controls.tsx";
import { download } from "../../ui/export.ts";
import { Problem } from "../../ui/text.tsx";

/** Downloads a student's lab for Jupyter, as a zip of the notebook and its prices. */
export function NotebookButton(props: { name: string; word: string; solved?: boolean }) {
  const { name, word, solved = false } = props;
  const task = useApp().task(`lab notebook ${solved}`);
  const save = async () => {
    const files = Object.entries(await lab_notebook(name, { word, solved }));
    const zip = zipSync(Object.fromEntries(files.map(([file, text]) => [file, strToU8(text)])));
    download(solved ? "lab-solved.zip" : "lab.zip", "application/zip", zip as BlobPart);
  };
  return (
    <>
      <Button on_press={() => task.start(save)}>
        {solved ? "Download a solved notebook" : "Download the notebook"}
      </Button>
      <Problem>{task.error}</Problem>
    </>
  );
}
