// npm run balance -- --islands [NUMBER...]                       every bot plays every level
// npm run balance -- --watch NUMBER BOT FILE.png [SECONDS...]    maps of one bot on one level
import { buildNative } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";
import { run } from "../setup/process.ts";

await buildNative("balance");
await run(inRoot("build/native/bin/balance"), ...process.argv.slice(2));
