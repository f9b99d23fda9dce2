// These load together, since a reader goes from one to the next.

export { Bootstrap } from "./Bootstrap.tsx";
export { Causes } from "./Causes.tsx";
export { Cut } from "./Cut.tsx";
export { LuckAlone, SameMonths } from "./Deals.tsx";
export { Months } from "./Months.tsx";
export { First, OneSplit, Top } from "./Order.tsx";
export { Settings } from "./Settings.tsx";
