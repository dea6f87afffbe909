// What `npm start` and the `foreshore` command share: their options, and what they print.
import type { Server } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { portOf, serveFolder } from "./server.ts";

// Saves belong to an address, so the port stays the same from one day to the next where it can.
const usualPort = 4173;
const everyAddress = "0.0.0.0";

const usage = `Serves Foreshore to this computer, and to phones on its network.

  --port NUMBER    the port; without it, ${usualPort} or else any that is free
  --host ADDRESS   listen only there; 127.0.0.1 keeps the game to this computer
  --help           show this`;

export interface ServeOptions {
  host: string;
  port: number | undefined;
}

/** Ends the process after showing the usage, if that was asked for or the options are wrong. */
export function readServeOptions(): ServeOptions {
  try {
    const { values } = parseArgs({
      options: { port: { type: "string" }, host: { type: "string" }, help: { type: "boolean" } },
    });
    if (values.help) {
      console.log(usage);
      process.exit(0);
    }
    return { host: values.host ?? everyAddress, port: readPort(values.port) };
  } catch (error) {
    return stop(`${(error as Error).message}\n\n${usage}`);
  }
}

export async function serveGame(folder: string, options: ServeOptions): Promise<void> {
  const server = await listen(folder, options).catch((error: Error) =>
    stop(`Foreshore cannot listen there (${error.message}). Try another --port or --host.`),
  );
  const port = portOf(server);
  const isOpen = options.host === everyAddress;
  console.log(`\nForeshore is at http://${isOpen ? "localhost" : options.host}:${port}/\n`);
  if (isOpen) {
    console.log(describePhoneRoute(port));
  }
  console.log("Ctrl+C stops it.");
}

function readPort(text: string | undefined): number | undefined {
  if (text !== undefined && !(/^\d+$/.test(text) && Number(text) <= 65535)) {
    throw new Error(`"${text}" is not a port: give a number up to 65535.`);
  }
  return text === undefined ? undefined : Number(text);
}

function listen(folder: string, { host, port }: ServeOptions): Promise<Server> {
  if (port !== undefined) {
    return serveFolder(folder, host, port);
  }
  return serveFolder(folder, host, usualPort).catch(() => serveFolder(folder, host, 0));
}

function describePhoneRoute(port: number): string {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (!urls[0]) {
    return "To play on a phone, join this computer to the phone's Wi-Fi and start again.";
  }
  return [
    `On a phone that is on the same Wi-Fi, open ${urls.join(" or ")}, or scan this:`,
    renderUnicodeCompact(urls[0], { border: 2 }),
    "A phone plays offline only from an HTTPS address: see docs/publishing.md.",
  ].join("\n\n");
}

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
