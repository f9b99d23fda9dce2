import { count } from "../../../wasm/text/format.ts";

/** Whole dollars, without a sign. */
export const dollars = (amount: number): string => `$${count(Math.round(Math.abs(amount)))}`;

const sign_of = (amount: number) => (Math.abs(amount) < 0.5 ? "" : amount < 0 ? "−" : "+");

export const money = (gain: number): string => sign_of(gain) + dollars(gain);

/** For the ticks of an axis. */
export const thousands = (gain: number): string =>
  Math.abs(gain) < 1000 ? money(gain) : `${sign_of(gain)}$${Math.abs(gain) / 1000}k`;
