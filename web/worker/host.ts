import type { MainModule } from "../../build/wasm/foreshore.mjs";
import type { AnyTypes, Exchanges, GameTypes, Request } from "../protocol/messages.ts";
import { loadDeflate } from "./deflate.ts";
import { listLevels, openGame, readReplay, writeReplay } from "./game/index.ts";
import { describeGrains } from "./grains/catalogue.ts";
import { openGrains } from "./grains/world.ts";
import { loadModule } from "./module.ts";
import { Player } from "./player.ts";
import type { World } from "./world.ts";

/** Holds the module and the one world that is open. */
export class Host {
  private loaded: MainModule | undefined;
  private opened: Player<AnyTypes> | undefined;

  async answer({ kind, body }: Request): Promise<Exchanges[keyof Exchanges]["get"]> {
    switch (kind) {
      case "load":
        return this.load(body.allowSimd);
      case "open":
        return this.open(body);
      case "frame":
        return { ...this.player.playFrame(body), heapBytes: this.module.HEAPU8.length };
      case "save":
        return this.player.world.save();
      case "listLevels":
        return listLevels(this.module);
      case "describeGrains":
        return describeGrains(this.module);
      case "previewLevel":
        return this.previewLevel(body.level);
      case "nameIsland":
        return this.module.nameIsland(body.date);
      case "writeReplay":
        return writeReplay(this.player.world, body);
      case "readReplay":
        return readReplay(this.module, body.text);
    }
  }

  /** Says whether more work remains. */
  useSpareTime(): boolean {
    return this.opened?.world.useSpareTime() ?? false;
  }

  private async load(allowSimd: boolean): Promise<Exchanges["load"]["get"]> {
    const { module, build } = await loadModule(allowSimd);
    this.loaded = module;
    return { build };
  }

  private async open({ spec, saved }: Exchanges["open"]["send"]): Promise<null> {
    if (spec.mode !== "shore") {
      await loadDeflate();
    }
    // The old world goes first, so that the heap never has to hold two large ones.
    this.opened?.world.dispose();
    this.opened = undefined;
    const world: World<AnyTypes> =
      spec.mode === "grains"
        ? openGrains(this.module, spec, saved)
        : openGame(this.module, spec, saved);
    this.opened = new Player(world);
    return null;
  }

  private previewLevel(level: number): Exchanges["previewLevel"]["get"] {
    const world = openGame(this.module, { mode: "island", level });
    const frame = new Player<GameTypes>(world).playFrame({
      seconds: 0,
      speed: 1,
      actions: [],
      layers: [],
    });
    world.dispose();
    return frame;
  }

  private get module(): MainModule {
    if (!this.loaded) {
      throw new Error("The module has not been loaded.");
    }
    return this.loaded;
  }

  private get player(): Player<AnyTypes> {
    if (!this.opened) {
      throw new Error("No world is open.");
    }
    return this.opened;
  }
}
