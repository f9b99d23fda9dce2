// A link never holds a file's rows. It holds what tells that file, and how it was read, from others.

import { refuse } from "../../../wasm/text/checks.ts";

export interface Origin {
  name: string;
  digest: string;
  /** The options of `read_dataset`, which checks them. */
  choices: Record<string, unknown>;
}

/** Equal choices give equal texts. */
export function origin_text({ name, digest, choices }: Origin): string {
  const given = Object.entries(choices).filter(
    ([, value]) => value !== undefined && `${value}` !== "",
  );
  return JSON.stringify([name, digest, Object.fromEntries(given.sort())]);
}

export function read_origin(text: string): Origin {
  try {
    const [name, digest, choices] = JSON.parse(text);
    if (
      typeof name === "string" &&
      typeof digest === "string" &&
      typeof choices.label === "string"
    ) {
      return { name, digest, choices };
    }
  } catch {}
  return refuse("A link's file", "its name, digest and choices", text);
}

/** What tells a file and its choices from others. A renamed copy has the same key. */
export const origin_key = (text: string): string => origin_text({ ...read_origin(text), name: "" });
