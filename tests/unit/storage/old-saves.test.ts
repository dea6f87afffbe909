// Files that released versions have exported. Every later version must open them to the same worlds.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadModule } from "../../../tools/island/module.ts";
import { fingerprintOf } from "../../../tools/saves/fingerprint.ts";
import { formatVersion } from "../../../web/storage/envelope.ts";
import { keyOf } from "../../../web/storage/keys.ts";
import { openTab } from "./tab.ts";

const versions = Array.from({ length: formatVersion }, (_, index) => index + 1);

test.each(versions)("every kind of save from version %i imports and plays on", async (version) => {
  const path = `tests/fixtures/saves/version-${version}`;
  const module = await loadModule();
  const tab = await openTab();

  await tab.importFile(new Blob([readFileSync(`${path}.foreshore`)]));

  const meanings = (await tab.readSaves("")).map((save) => [
    keyOf(save),
    fingerprintOf(module, save),
  ]);
  expect(Object.fromEntries(meanings)).toEqual(JSON.parse(readFileSync(`${path}.json`, "utf8")));
  expect(await tab.listSlots("grains")).toMatchObject([{ name: "Île <b>🌊" }]);
});
