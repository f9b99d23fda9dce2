// The figures after the first chapter, which load together.

export { Coach } from "./Coach.tsx";
export { Coins } from "./Coins.tsx";
export { Curve } from "./Curve.tsx";
export { Draws } from "./Draws.tsx";
export { Elsewhere } from "./Elsewhere.tsx";
export { Gap } from "./Gap.tsx";
export { Parts } from "./Parts.tsx";
export { Pick } from "./Pick.tsx";
export { Retrain } from "./Retrain.tsx";
