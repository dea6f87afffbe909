#!/usr/bin/env node
// The `foreshore` command. It is bundled into build/package, two folders below the root as here.
import { fileURLToPath } from "node:url";
import { readServeOptions, serveGame } from "./serve.ts";

await serveGame(fileURLToPath(new URL("../../dist", import.meta.url)), readServeOptions());
