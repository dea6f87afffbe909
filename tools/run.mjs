// Runs tools/commands/NAME.ts. This one file is JavaScript because it has to work in a fresh
// clone, before the packages that run TypeScript are installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

if (!existsSync(`${root}node_modules/tsx`)) {
  console.log("Installing npm packages...");
  const install = spawnSync("npm", ["ci"], { cwd: root, stdio: "inherit" });
  if (install.status !== 0) {
    process.exit(1);
  }
}

const [command] = process.argv.splice(2, 1);
const { register } = await import("tsx/esm/api");
register();
await import(`./commands/${command}.ts`);
