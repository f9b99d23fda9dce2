import { useRef } from "preact/hooks";
import { Code } from "./Code.tsx";

const INDENT = "    ";

interface EditorProps {
  id: string;
  code: string;
  placeholder?: string;
  /** Earlier code, the latest first. */
  history?: string[];
  on_focus(): void;
  on_change(code: string): void;
  /** `is_done` where the code is a single call, which need not stay in the editor. */
  on_run(is_done: boolean): void;
}

const is_single_call = (code: string) =>
  /^ *\w+\(.*\)[ ;]*$/.test(code) && code.split("(").length === code.split(")").length;

/** Unlike setting the value, this can be undone. */
const type_text = (text: string) =>
  document.execCommand(text ? "insertText" : "delete", false, text);

/** A text area over a coloured copy of its text, which also gives it its size. */
export function Editor(props: EditorProps) {
  const { id, code, placeholder, history = [], on_focus, on_change, on_run } = props;
  const recalled = useRef({ age: -1, draft: "" });

  const recall = (step: number) => {
    const earlier = [...new Set(history)];
    if (earlier[recalled.current.age] !== code) recalled.current = { age: -1, draft: code };
    const { age: from, draft } = recalled.current;
    // The code that has just run is still in the editor, and is not a step back.
    const age = from + step * (earlier[from + step] === code ? 2 : 1);
    if (age < -1 || age >= earlier.length) return false;
    recalled.current.age = age;
    on_change(earlier[age] ?? draft);
    return true;
  };

  /** Says whether it has dealt with the key. */
  const handle = (event: KeyboardEvent, area: HTMLTextAreaElement): boolean => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { selectionStart: start, selectionEnd: end } = area;
    const [before, after] = [code.slice(0, start), code.slice(end)];
    const line = before.slice(before.lastIndexOf("\n") + 1);
    const is_plain = !(shiftKey || ctrlKey || metaKey || altKey);
    if (key === "Enter") {
      if (!is_plain || is_single_call(code)) on_run(is_plain);
      else type_text(`\n${/^\s*/.exec(line)?.[0]}${/:\s*$/.test(line) ? INDENT : ""}`);
      return true;
    }
    if (!is_plain || start !== end) return false;
    if (key === "ArrowUp") return line === before && recall(1);
    if (key === "ArrowDown") return !after.includes("\n") && recall(-1);
    // Elsewhere Tab moves on as usual, so that the keyboard is never trapped.
    const is_in_indent = line !== before && /^ *$/.test(line);
    if (key === "Tab" && is_in_indent && line.length < 4 * INDENT.length) return type_text(INDENT);
    if (key !== "Backspace" || !is_in_indent || !line.endsWith(INDENT)) return false;
    area.selectionStart = start - INDENT.length;
    return type_text("");
  };

  return (
    <div class="editor">
      <div>
        <pre aria-hidden="true">
          <Code text={code} />
        </pre>
        <textarea
          id={id}
          wrap="off"
          aria-describedby={`${id}-keys`}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          value={code}
          onFocus={on_focus}
          onInput={(event) => on_change(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (!event.isComposing && handle(event, event.currentTarget)) event.preventDefault();
          }}
        />
      </div>
    </div>
  );
}
