// WebKitGTK's MiniBrowser, through the few WebDriver commands that the checks need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { portOf } from "../package/server.ts";
import { type Browser, waitUntil } from "./browser.ts";

interface NewSession {
  sessionId: string;
  capabilities: { browserVersion: string };
}

export async function startWebKit(): Promise<Browser> {
  const port = await findFreePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());

  const root = `http://127.0.0.1:${port}`;
  await waitUntil("WebKit's driver", () => send("GET", `${root}/status`));
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const session = await send<NewSession>("POST", `${root}/session`, { capabilities });
  return drive(`${root}/session/${session.sessionId}`, session.capabilities.browserVersion);
}

function drive(session: string, version: string): Browser {
  const useMouse = (...actions: object[]): Promise<void> =>
    send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  return {
    version: `WebKitGTK/${version}`,
    open: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press: ({ x, y }) =>
      useMouse(
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
      ),
    release: () => useMouse({ type: "pointerUp", button: 0 }),
    screenshot: async () =>
      Buffer.from(await send<string>("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session),
  };
}

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) {
    throw new Error(`WebKit: ${value.error}: ${value.message}`);
  }
  return value;
}

/** The driver cannot choose a port for itself. */
async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const port = portOf(server);
  await once(server.close(), "close");
  return port;
}
