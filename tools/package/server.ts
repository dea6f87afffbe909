import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import sirv from "sirv";

/** Serves a folder as any static host would. Port 0 takes one that is free. */
export async function serveFolder(folder: string, host: string, port: number): Promise<Server> {
  // `dev` looks each file up afresh, so that a rebuild is served without a restart.
  const options = { dev: true, etag: true, gzip: true, setHeaders: askToRevalidate };
  const server = createServer(sirv(folder, options));
  await once(server.listen(port, host), "listening");
  return server;
}

export function portOf(server: Server): number {
  const address = server.address();
  return typeof address === "object" && address ? address.port : 0;
}

function askToRevalidate(response: ServerResponse): void {
  response.setHeader("Cache-Control", "no-cache");
}
