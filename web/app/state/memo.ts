export { memo } from "../../../wasm/api/boundary.ts";
