import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { in_project } from "../../api/support/common.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
};

/** Serves dist/ under `base`, and the given pages, on loopback until the test file ends. */
export async function serve({ pages = {}, headers = {}, base = "/", type_of } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    try {
      const body = pages[path] ?? readFileSync(in_project(`dist/${path.slice(base.length)}`));
      assert.ok(path in pages || path.startsWith(base));
      const type = type_of?.(path) ?? TYPES[extname(path)];
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}
