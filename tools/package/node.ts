// The module as Node imports it. Node cannot fetch a file, so this reads the wasm for it.
import { readFile } from "node:fs/promises";
import create, { type MainModule } from "../../build/wasm/foreshore.mjs";

const wasm = new URL("../../build/wasm/foreshore.wasm", import.meta.url);

export default async function createInNode(options: object = {}): Promise<MainModule> {
  return create({ wasmBinary: await readFile(wasm), ...options });
}
