// The package as its users get it: installed in a project outside the checkout.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { inRoot, root } from "../../../tools/setup/paths.ts";

const run = promisify(execFile);
const scratch = mkdtempSync(join(tmpdir(), "foreshore-package-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// A PATH with Node and nothing else, so that no compiler can be used unnoticed.
const bare = { PATH: join(scratch, "bin") };
mkdirSync(bare.PATH);
symlinkSync(process.execPath, join(bare.PATH, "node"));

async function installPacked(project) {
  const packing = ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch];
  const { stdout } = await run("npm", packing, { cwd: root });
  await run("npm", ["install", "--offline", join(scratch, stdout.trim())], { cwd: project });
}

function installFromGit(project) {
  return run("npm", ["install", "--no-audit", `git+file://${root}`], { cwd: project });
}

// An install from git compiles the committed sources afresh, which takes minutes.
const routes = process.env.FORESHORE_LONG ? [installPacked, installFromGit] : [installPacked];

const example = `
import create from "foreshore";
const { Island, Grains } = await create();
const island = new Island(8, 8, "coast");
island.setLayer("water", new Float32Array(64).fill(2));
island.step(3);
const grains = new Grains(8, 8, 1);
grains.set(4, 0, "sand");
grains.step(30);
console.log(island.layer("water").length, grains.count("sand"), grains.get(4, 0));
`;

describe.each(routes.map((install) => [install.name, install]))("%s", (name, install) => {
  const project = join(scratch, name);
  const command = join(project, "node_modules/.bin/foreshore");
  const inProject = { cwd: project, env: bare };

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    await install(project);
  }, 30 * 60_000);

  test("it brings no other package, and runs nothing as it is installed", () => {
    const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    expect(Object.keys(packages)).toEqual(["", "node_modules/foreshore"]);
    expect(packages["node_modules/foreshore"].hasInstallScript).toBeUndefined();
  });

  test("the command serves the game, and nothing beside it", async () => {
    const server = spawn(command, ["--host", "127.0.0.1", "--port", "0"], inProject);
    onTestFinished(() => void server.kill());
    const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);

    expect(await (await fetch(url)).text()).toContain("<title>Foreshore</title>");
    const [wasm] = (await (await fetch(`${url}service-worker.js`)).text()).match(
      /assets\/[\w-]+\.wasm/,
    );
    expect((await fetch(url + wasm)).headers.get("content-type")).toBe("application/wasm");
    expect((await fetch(`${url}..%2fpackage.json`)).status).toBe(404);
  });

  test("the command names a wrong option", async () => {
    await expect(run(command, ["--port", "eighty"], inProject)).rejects.toThrow(/is not a port/);
  });

  test("the module runs", async () => {
    writeFileSync(join(project, "example.js"), example);
    expect((await run("node", ["example.js"], inProject)).stdout).toBe("64 1 empty\n");
  });

  test("the module has types", async () => {
    writeFileSync(join(project, "typed.ts"), `${example}// @ts-expect-error\nisland.step("3");`);
    const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
    const check = run(inRoot("node_modules/.bin/tsc"), [...options, "typed.ts"], inProject);
    expect((await check.catch((error) => error)).stdout).toBe("");
  });
});

test("the lock file names no registry, so it installs from whichever one npm is set to use", () => {
  expect(readFileSync(inRoot("package-lock.json"), "utf8")).not.toContain('"resolved"');
});
