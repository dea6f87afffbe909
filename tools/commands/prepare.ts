// Builds what the package ships. npm runs this for `npm pack` and for an install from a git URL.
import { realpathSync } from "node:fs";
import { buildGame, buildPackage } from "../setup/builds.ts";
import { root } from "../setup/paths.ts";
import { background } from "../setup/process.ts";

const { npm_command: npmCommand = "", npm_config_local_prefix: project = root } = process.env;

// It also runs this after installing the checkout's own packages, which should compile nothing.
const isOwnInstall = !["pack", "publish"].includes(npmCommand) && realpathSync(project) === root;

// Before version 11, npm runs this even when it has been told to run no scripts.
const isUnwanted = process.env.npm_config_ignore_scripts === "true";

if (!isOwnInstall && !isUnwanted) {
  // Scripts read the name of the packed file from the standard output, so progress stays off it.
  console.log = console.error;
  const write = (text: string): boolean => process.stderr.write(text);
  await background.run({ write, niceness: 0 }, () => buildGame().then(buildPackage));
}
