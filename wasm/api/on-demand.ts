// Parts of the API that a page loads only when they are asked for.

export const load_python = () => import("./python/session.ts");
export const load_single_calls = () => import("./python/calls.ts");
export const load_public_searches = () => import("./story/public-searches.ts");
