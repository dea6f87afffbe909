// npm run build                       the wasm modules and the site
// npm run build -- wasm [TARGET]      the wasm modules alone
// npm run build -- native [TARGET]    the native tests and tools
import { buildGame, buildNative, buildWasm } from "../setup/builds.ts";

const [part, ...targets] = process.argv.slice(2);

if (part === "native") {
  await buildNative(...targets);
} else if (part === "wasm") {
  await buildWasm(...targets);
} else {
  await buildGame();
}
