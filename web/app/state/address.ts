// Where this copy of the product lives, for its sibling files and for the embed code.

// Known only while the script first runs.
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;
// Read at once: a relative src would resolve anew after a host changes its address without a reload.
const script_address = script?.src;

export const beside = (file: string): string =>
  new URL(file, script_address || document.baseURI).href;

/** Whether the script is inside index.html, whatever that is called where it is served. */
export const is_inline = script_address === "";

/** The script's own nonce, which its parts need to pass the host's content security policy. */
export const nonce = script?.nonce ?? "";
