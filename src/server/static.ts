import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, type RequestListener, type ServerResponse, STATUS_CODES } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { SECURITY_HEADERS } from "./security-headers.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".bin": "application/octet-stream",
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** The build's names need no escapes, and none begins with a dot, so no such path leaves the folder. */
const BUILT_PATH = /^(?:\/[\w-][\w.-]*)+$/;

/** Serves the built app from `folder`. */
export function staticHandler(folder: string): RequestListener {
  const packed = new Map<string, { tag: string; body: Promise<Buffer> }>();

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return refuse(response.setHeader("Allow", "GET, HEAD"), 405);
    }
    const path = (request.url ?? "/").replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const type = TYPES[extname(path)];
    const bytes = type && BUILT_PATH.test(path) ? await readFile(join(folder, path)).catch(() => undefined) : undefined;
    if (!type || !bytes) return refuse(response, 404);

    const tag = `W/"${createHash("sha256").update(bytes).digest("base64url").slice(0, 22)}"`;
    // The names under assets/ change with their contents.
    response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
    response.setHeader("ETag", tag).setHeader("Vary", "Accept-Encoding");
    if (request.headers["if-none-match"] === tag) return void response.writeHead(304).end();

    let body: Buffer = bytes;
    if (/\bgzip\b(?!;q=0(?:\.0*)?\s*(?:,|$))/.test(String(request.headers["accept-encoding"]))) {
      const known = packed.get(path);
      const entry = known?.tag === tag ? known : { tag, body: promisify(gzip)(bytes, { level: 9 }) };
      packed.set(path, entry);
      body = await entry.body;
      response.setHeader("Content-Encoding", "gzip");
    }
    response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
  }

  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    respond(request, response).catch(() => response.destroy());
  };
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${STATUS_CODES[status]}\n`);
}
