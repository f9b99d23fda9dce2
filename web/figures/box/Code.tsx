const MOST_COLOURED = 10_000;

const KEYWORDS =
  "and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield|True|False|None";

/** The parts of a line that take a colour. A split by it gives plain text and these by turns. */
const COLOURED = new RegExp(
  `(#.*|"(?:\\\\.|[^"\\\\])*"|'(?:\\\\.|[^'\\\\])*'|\\b\\d[\\w.]*|\\b(?:${KEYWORDS})\\b)`,
);

const kind_of = (text: string) =>
  text[0] === "#" ? "comment" : /^\d|^["']/.test(text) ? "literal" : "keyword";

/** Python in colour, with an element for each line. */
export function Code({ text }: { text: string }) {
  const parts_of = (line: string) => (text.length > MOST_COLOURED ? [line] : line.split(COLOURED));
  return text.split("\n").map((line, number) => (
    <span key={number} class="code-line">
      {parts_of(line).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <span key={at} class={`code-${kind_of(part)}`}>
            {part}
          </span>
        ),
      )}
      {"\n"}
    </span>
  ));
}
