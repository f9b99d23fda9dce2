// The teacher's place loads on first use.

import { Loaded } from "../../ui/Loaded.tsx";

const lectures = async () => (await import("./Teach.tsx")).Teach;
const gallery = async () => (await import("./Gallery.tsx")).Gallery;

export const Lectures = () => <Loaded load={lectures} />;
export const Gallery = () => <Loaded load={gallery} />;
