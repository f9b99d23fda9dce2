import { useId } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { is_on_this_machine, link_to } from "../../app/state/links.ts";
import type { State } from "../../app/state/schema.ts";
import { a_text } from "../../app/state/shapes.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Note, Problem } from "../../ui/text.tsx";
import { QrCode } from "./QrCode.tsx";

/** Where students open the page, when the teacher presents a copy on their own machine. */
const HOSTED_AT = saved("hosted-at", a_text, "");

// A QR code holds under 3,000 bytes, and one of half that size is hard to scan.
const LONGEST_ADDRESS = 300;

const web_address = (text: string) => /^https?:\/\/[^\s#]+/i.exec(text.trim())?.[0];

function HostedAt() {
  const id = useId();
  const [text, keep] = useApp().kept(HOSTED_AT);
  return (
    <div class="control">
      <label for={id}>The page’s address on your web host</label>
      <input
        id={id}
        type="text"
        inputMode="url"
        placeholder="https://example.org/curse/index.html"
        maxLength={LONGEST_ADDRESS}
        value={text}
        onInput={(event) => keep(event.currentTarget.value)}
      />
      {text.trim() === "" ? (
        <Note>
          This link works only on your machine. Put the folder on any web host, and give its address
          here.
        </Note>
      ) : (
        <Problem>
          {!web_address(text) && "The address must begin with https:// or http://."}
        </Problem>
      )}
    </div>
  );
}

/** The link that a teacher sends to the class, or shows for their phones to scan. */
export function Handout({ state }: { state: Partial<State> }) {
  const [hosted_at] = useApp().kept(HOSTED_AT);
  const here = link_to({ ...state, hide: [...(state.hide ?? []), "embed"] });
  const host = is_on_this_machine() && web_address(hosted_at);
  const link = host ? host + here.slice(here.indexOf("#")) : here;
  return (
    <div class="card handout">
      <QrCode text={link} label="The students’ link, as a QR code" />
      <div class="stack">
        <h3>The students’ link</h3>
        <code class="snippet">{link}</code>
        <div class="row wrap">
          <CopyButton label="Copy the link" text={link} />
          <a href={here} target="_blank" rel="noopener">
            Try it as a student
          </a>
        </div>
        {is_on_this_machine() && <HostedAt />}
      </div>
    </div>
  );
}
