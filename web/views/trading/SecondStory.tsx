import { Loaded } from "../../ui/Loaded.tsx";

const load = async () => (await import("./chapters.tsx")).TradingStory;

/** None of the second story is part of the first screen. */
export const SecondStory = () => <Loaded load={load} />;
