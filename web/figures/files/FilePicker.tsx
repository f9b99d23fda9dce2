import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { dropped_files, SeveralFiles, tables_among } from "./folders.ts";

/** A file's controls. They rest while another is opened, since a change would drop that one. */
export const FileControls = (props: { resting: boolean; children: ComponentChildren }) => (
  <fieldset class="stack file-controls" disabled={props.resting}>
    {props.children}
  </fieldset>
);

interface PickerProps {
  label: string;
  on_file(file: File): void;
  /** Several files or a folder then arrive as one `SeveralFiles`. */
  takes_several?: boolean;
}

/** Takes a file that is dropped, picked or pasted. Pasted cells arrive as a file too. */
export function FilePicker({ label, on_file, takes_several = false }: PickerProps) {
  const take_all = (files: File[]) =>
    on_file(files.length === 1 ? (files[0] as File) : new SeveralFiles(files));
  const input = useRef<HTMLInputElement>(null);
  const [over, set_over] = useState(false);
  const title = useId();
  const choose = (is_folder: boolean) => {
    input.current?.toggleAttribute("webkitdirectory", is_folder);
    input.current?.click();
  };
  const take_text = (text: string) => on_file(new File([text], "the pasted table"));
  const take = (event: Event, from: DataTransfer | null) => {
    event.preventDefault();
    set_over(false);
    const [file] = from?.files ?? [];
    const text = from?.getData("text/plain") ?? "";
    // A spreadsheet copies a picture of its cells beside their text.
    if (!from || !file || (text && file.type.startsWith("image/"))) {
      if (text) take_text(text);
    } else if (takes_several) dropped_files(from).then(take_all);
    else on_file(file);
  };
  return (
    <fieldset
      class={over ? "drop over" : "drop"}
      aria-labelledby={title}
      onDragOver={(event) => {
        event.preventDefault();
        set_over(true);
      }}
      onDragLeave={() => set_over(false)}
      onDrop={(event) => take(event, event.dataTransfer)}
      onPaste={(event) => take(event, event.clipboardData)}
    >
      <p>
        <b id={title}>{label}</b>
        <span class="note">
          Drop a CSV, Excel or JSON file here{takes_several && ", or several, or a folder"}. It
          never leaves your machine.
        </span>
      </p>
      <div class="row wrap">
        <Button on_press={() => choose(false)}>Choose a file</Button>
        {takes_several && <Button on_press={() => choose(true)}>Choose a folder</Button>}
        <textarea
          rows={1}
          aria-label="Or paste a file or its cells"
          placeholder="or paste here"
          onInput={({ currentTarget: field }) => {
            // A phone's keyboard pastes without a paste event.
            if (!field.value.trim().includes("\n")) return;
            take_text(field.value);
            field.value = "";
          }}
        />
      </div>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes_several}
        onChange={({ currentTarget: field }) => {
          const files = [...(field.files ?? [])];
          const is_folder = files[0]?.webkitRelativePath;
          if (files.length > 0)
            take_all(
              is_folder ? tables_among(files.map((it) => [it.webkitRelativePath, it])) : files,
            );
          // Or the same file, once mended, could not be picked again.
          field.value = "";
        }}
      />
    </fieldset>
  );
}
