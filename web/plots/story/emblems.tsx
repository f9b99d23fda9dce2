// Drawings for the later chapters. Each is about 44 px high, and centred on the origin.

import { range } from "d3-array";
import { Crown, Gust, Padlock, Runner, Tortoise } from "./drawings.tsx";

/** A pile of pages of rows. */
export const Sheets = ({ many }: { many: number }) =>
  range(many).map((sheet) => (
    <path
      key={sheet}
      class="sheet"
      d={`M-20,${6 + 2.4 * many - 5.5 * sheet - 4}l20,8l20,-8l-20,-8z`}
    />
  ));

export const Renewal = () => (
  <path
    class="arrow bold"
    d="M-16,-3a16,16 0 0 1 30,-5m2,-9l-2,9l-9,-2M16,3a16,16 0 0 1 -30,5m-2,9l2,-9l9,2"
  />
);

export const Flag = () => (
  <>
    <path class="arrow bold" d="M0,22V-22" />
    <path class="bar" d="M0,-22l22,8l-22,8z" />
  </>
);

export const EMBLEMS = {
  wind: (
    <>
      <Gust x={-4} y={-2} length={26} />
      <Runner x={12} y={21} height={42} />
    </>
  ),
  crown: <Crown x={0} y={14} width={40} />,
  padlock: (
    <g transform="scale(1.3)">
      <Padlock x={0} y={0} />
    </g>
  ),
  curves: (
    <>
      <path class="line validation" d="M-26,-2q18,-14 52,-16" />
      <path class="line test" d="M-26,4q28,-2 52,14" />
    </>
  ),
  hills: <path class="bar" d="M-30,18C-18,18 -16,-4 -8,-4S0,4 4,0S10,-18 16,-18S24,18 32,18z" />,
  tortoise: <Tortoise x={-2} y={16} height={52} />,
  sheets: <Sheets many={4} />,
  flag: <Flag />,
  renewal: <Renewal />,
};
