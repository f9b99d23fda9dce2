// The page sets a true minus sign. The command and exported numbers keep the hyphen, which programs read.

import { grouped, signed } from "../../wasm/text/format.ts";

export const with_minus = (number: string): string => number.replace(/^-/, "−");

export const plus_or_minus = (value: number, digits: number): string =>
  with_minus(grouped(signed(value, digits)));
