import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";

export interface HttpOptions {
  readonly host: string;
  readonly port: number;
  /** Serves the browser app. */
  readonly pages: RequestListener;
}

/** What `/healthz` answers. The browser app reads `reason`, to say why online play is off. */
export interface Health {
  readonly ok: boolean;
  readonly reason?: "no-sqlite";
}

const HEALTH_HEADERS = {
  "Content-Type": "application/json",
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
};

/** Serves the pages and `/healthz`. */
export async function listen(options: HttpOptions, health: () => Health): Promise<{ http: Server; port: number }> {
  const http = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/healthz") return options.pages(request, response);
    const answer = health();
    return response.writeHead(answer.ok ? 200 : 503, HEALTH_HEADERS).end(JSON.stringify(answer));
  });
  await once(http.listen(options.port, options.host), "listening");
  const address = http.address();
  return { http, port: typeof address === "object" && address ? address.port : options.port };
}
