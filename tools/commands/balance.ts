// npm run balance -- --islands [NUMBER...]                       every bot plays every level
// npm run balance -- --from DATE [--days N] [--tricks]           the bots play the daily sea
// npm run balance -- --from DATE [--days N] --sheet FILE.png     a map of each day's island
// npm run balance -- --hashes DATE...                            what pins a date
// npm run balance -- --watch NUMBER|DATE BOT[/SEED] FILE.png [SECONDS...]    maps of one bot's game
import { buildNative } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";
import { run } from "../setup/process.ts";

await buildNative("balance");
await run(inRoot("build/native/bin/balance"), ...process.argv.slice(2));
