import type { Lab } from "../../../wasm/api/boundary.ts";
import { printable } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Button } from "../../ui/controls.tsx";
import { download, markdown_text } from "../../ui/export.ts";
import { Note } from "../../ui/text.tsx";
import { TASKS } from "./tasks.ts";
import { marks_of } from "./work.ts";

const NOT_PASSED = "not passed";

/** In a fence longer than any run of backticks inside it, so that the code stays code. */
function fenced(code: string): string {
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `${fence}python\n${printable(code)}\n${fence}`;
}

/** What a student hands in. */
export function Card({ lab }: { lab: Lab }) {
  const { parts, points } = marks_of(useApp(), lab);
  const lines = parts.map(({ title, points, answer, pass }, at) => ({
    name: `${at + 1}. ${title}, ${pass ? points : 0} of ${points}`,
    text: pass ? answer(pass.numbers) : NOT_PASSED,
    code: pass?.code,
  }));
  const study = parts.at(-1)?.pass;
  const conclusion = study && TASKS.at(-1)?.lesson?.(study.numbers);
  const summary = `Seed ${lab.seed}, ${points}.`;
  const markdown = [
    `# Lab card: ${markdown_text(lab.name)}`,
    summary,
    lines.map(({ name, text }) => `- **${name}:** ${text}`).join("\n"),
    ...(conclusion ? [conclusion] : []),
    ...lines.flatMap(({ name, code }) => (code ? [`## ${name}`, fenced(code)] : [])),
  ].join("\n\n");
  return (
    <section class="card stack">
      <h3>
        Lab card: <bdi>{lab.name}</bdi>
      </h3>
      <p>{summary}</p>
      <dl>
        {lines.map(({ name, text }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {conclusion && <p>{conclusion}</p>}
      <div class="row wrap">
        <Button primary on_press={() => download("lab-card.md", "text/markdown", `${markdown}\n`)}>
          Download the card
        </Button>
        <CopyButton label="Copy as Markdown" text={`${markdown}\n`} />
      </div>
      <Note>Both hold the code that passed. Save one before you close this tab.</Note>
    </section>
  );
}
