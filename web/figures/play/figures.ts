export { Average } from "./Average.tsx";
export { OneDraw } from "./OneDraw.tsx";
export { Winners } from "./Winners.tsx";
