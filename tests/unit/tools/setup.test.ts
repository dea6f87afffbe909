import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { portOf, serveFolder } from "../../../tools/package/server.ts";
import { downloadMicromamba } from "../../../tools/setup/micromamba.ts";
import { background } from "../../../tools/setup/process.ts";

const version = readFileSync("emsdk-version.txt", "utf8").trim();
let folder = "";

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "foreshore-setup-"));
  vi.spyOn(console, "log").mockImplementation(() => {});
  vi.stubEnv("XDG_CACHE_HOME", join(folder, "cache"));
  vi.stubEnv("PATH", `${folder}/bin:/usr/bin:/bin`);
  vi.stubEnv("EMSDK", "");
  vi.resetModules();
  script("bin/emcc", "echo 'emcc (Emscripten) 1.0.0'");
  // Logs what it is asked to do, and leaves the record that the real one leaves.
  const records = join(folder, `cache/foreshore/toolchain-${version}/conda-meta`);
  script(
    "bin/micromamba",
    `echo $1 >> ${folder}/calls; mkdir -p ${records}
     if [ $1 = install ]; then touch ${records}/binaryen-121-0.json; fi`,
  );
  writeFileSync(join(folder, "calls"), "");
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function script(path, body) {
  mkdirSync(join(folder, path, ".."), { recursive: true });
  writeFileSync(join(folder, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

const calls = () => readFileSync(join(folder, "calls"), "utf8").split("\n").filter(Boolean);

function loadToolchain() {
  vi.resetModules();
  return import("../../../tools/setup/toolchain.ts");
}

test("an emcc of another version is passed over, and the toolchain is installed once", async () => {
  await (await loadToolchain()).useEmscripten();
  await (await loadToolchain()).useEmscripten();
  expect(calls()).toEqual(["create", "install"]);
});

test("a matching Emscripten under $EMSDK is used, and nothing is downloaded", async () => {
  script("sdk/upstream/emscripten/emcc", `echo 'emcc (Emscripten) ${version} (abc)'`);
  script("bin/cmake", "");
  script("bin/ninja", "");
  vi.stubEnv("EMSDK", join(folder, "sdk"));

  await (await loadToolchain()).useEmscripten();

  expect(process.env.PATH.split(":")[0]).toBe(join(folder, "sdk/upstream/emscripten"));
  expect(calls()).toEqual([]);
});

test("an install that was cut short is begun again", async () => {
  script(`cache/foreshore/toolchain-${version}/conda-meta/binaryen-117-0.json`, "");
  await (await loadToolchain()).useToolchain();
  expect(calls()).toEqual(["create", "install"]);
});

test("an install that fails says what to do", async () => {
  script("bin/micromamba", "exit 1");
  await expect((await loadToolchain()).useToolchain()).rejects.toThrow(/connection and 4 GB/);
});

test("micromamba is downloaded ready to run, and a failed download leaves none", async () => {
  const server = await serveFolder(folder, "127.0.0.1", 0);
  const release = `http://127.0.0.1:${portOf(server)}/release`;
  const quietly = { write: () => {}, niceness: 0 };
  const download = () => background.run(quietly, downloadMicromamba, release, join(folder, "got"));

  await expect(download()).rejects.toThrow(/Put it on PATH/);
  for (const machine of ["linux-64", "linux-aarch64", "osx-64", "osx-arm64"]) {
    script(`release/micromamba-${machine}`, "echo downloaded");
  }
  expect(execFileSync(await download(), { encoding: "utf8" })).toBe("downloaded\n");
  server.close();
});
