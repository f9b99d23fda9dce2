import { dollars } from "../../../plots/trading/money.ts";
import { type Tone, Toned } from "../../../ui/text.tsx";

/** "made $120" or "lost $120". */
export const made = (gain: number, tone: Tone = "validation") => (
  <>
    {gain < 0 ? "lost" : "made"} <Toned tone={tone}>{dollars(gain)}</Toned>
  </>
);

/** "1, 2 and 3". */
export const listed = (items: (string | number)[]): string =>
  new Intl.ListFormat("en-GB").format(items.map(String));
