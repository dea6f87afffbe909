import { existsSync } from "node:fs";
import { chmod, mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "./paths.ts";
import { CommandError, run, withCure } from "./process.ts";
import { findProgram } from "./programs.ts";

const latestRelease = "https://github.com/mamba-org/micromamba-releases/releases/latest/download";
const installGuide =
  "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html";

const releaseNames: Record<string, string> = {
  "linux-x64": "micromamba-linux-64",
  "linux-arm64": "micromamba-linux-aarch64",
  "darwin-x64": "micromamba-osx-64",
  "darwin-arm64": "micromamba-osx-arm64",
};

/** The path of a micromamba: the user's own, or else its makers' release, kept in the cache. */
export async function findMicromamba(): Promise<string> {
  return findProgram("micromamba") ?? downloadMicromamba(latestRelease, cacheFolder);
}

export async function downloadMicromamba(release: string, folder: string): Promise<string> {
  const program = join(folder, "micromamba");
  if (existsSync(program)) {
    return program;
  }
  // It takes its name only when whole, so a download that was cut short is never run.
  const partial = `${program}.partial`;
  console.log("Downloading micromamba, which installs the compilers...");
  await mkdir(folder, { recursive: true });
  await withCure(
    run("curl", "-fL#", "--connect-timeout", "20", "-o", partial, `${release}/${releaseName()}`),
    `micromamba could not be downloaded. Put it on PATH and try again: ${installGuide}`,
  );
  await chmod(partial, 0o755);
  await rename(partial, program);
  return program;
}

function releaseName(): string {
  const machine = `${process.platform}-${process.arch}`;
  const name = releaseNames[machine];
  if (!name) {
    throw new CommandError(`micromamba has no release for ${machine}: see docs/development.md.`);
  }
  return name;
}
