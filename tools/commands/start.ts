// npm start [-- --port NUMBER --host ADDRESS]    installs what is missing, builds, and serves
import { readServeOptions, serveGame } from "../package/serve.ts";
import { buildGame } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";

const options = readServeOptions();
await buildGame();
await serveGame(inRoot("dist"), options);
