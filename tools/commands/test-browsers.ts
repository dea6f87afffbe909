// npm run test:browsers [-- firefox | webkit]    plays in those browsers; pictures go to build/browsers
import { mkdirSync } from "node:fs";
import { type Browser, startDisplay } from "../browsers/browser.ts";
import { checks } from "../browsers/checks.ts";
import { startFirefox } from "../browsers/firefox.ts";
import { startWebKit } from "../browsers/webkit.ts";
import { withHost } from "../measure/host.ts";
import { buildGame } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";
import { CommandError } from "../setup/process.ts";
import { firefox, useSystem, virtualDisplay, webkit } from "../setup/system.ts";
import { describeTally, type Tally } from "../test/tally.ts";

const engines = [
  { name: "firefox", need: firefox, start: startFirefox },
  { name: "webkit", need: webkit, start: startWebKit },
];

const named = process.argv[2];
const chosen = engines.filter(({ name }) => name === (named ?? name));
if (chosen.length === 0) {
  throw new CommandError(`"${named}" is neither firefox nor webkit.`);
}

await useSystem(virtualDisplay, ...chosen.map(({ need }) => need));
await buildGame();
mkdirSync(inRoot("build/browsers"), { recursive: true });

const tally: Tally = { passed: 0, failed: 0, skipped: 0 };
await startDisplay();
for (const { name, start } of chosen) {
  const browser = await start();
  await runChecks(browser, inRoot("build/browsers", name)).finally(browser.close);
}
console.log(`\n${describeTally(tally)}`);
process.exit(tally.failed > 0 ? 1 : 0);

function runChecks(browser: Browser, picturePath: string): Promise<void> {
  return withHost(async (site, server) => {
    const stopServer = (): void => server.close().closeAllConnections();
    for (const [name, run] of checks) {
      const failure = await run({ browser, site, picturePath, stopServer }).catch(String);
      tally[failure ? "failed" : "passed"]++;
      console.log(`${failure ? "FAILED" : "ok    "} ${browser.version} ${name}`);
      if (failure) {
        console.log(
          `${failure}\nThe page says: ${await browser.evaluate("document.body.innerText")}`,
        );
      }
    }
  });
}
