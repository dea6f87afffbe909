import type { MainModule } from "../../../build/wasm/foreshore.mjs";
import {
  type GrainsCatalogue,
  type MaterialSummary,
  PHASES,
  type PresetSummary,
} from "../../protocol/grains.ts";

const THUMBNAIL_SIDE = 104;
const THUMBNAIL_TICKS = 60;

type ListedMaterial = Omit<MaterialSummary, "phase"> & { phase: 0 | 1 | 2 | 3 };

export function describeGrains(module: MainModule): GrainsCatalogue {
  const materials: ListedMaterial[] = module.Grains.materials();
  const presets: Omit<PresetSummary, "thumbnail">[] = module.Grains.presets();
  return {
    materials: materials.map((material) => ({ ...material, phase: PHASES[material.phase] })),
    presets: presets.map((preset) => ({ ...preset, thumbnail: thumbnailOf(module, preset.name) })),
  };
}

function thumbnailOf(module: MainModule, preset: string): Uint8Array<ArrayBuffer> {
  const grains = new module.Grains(THUMBNAIL_SIDE, THUMBNAIL_SIDE, 1);
  const body = new Uint8Array(4 * THUMBNAIL_SIDE ** 2);
  grains.drawPreset(preset);
  grains.step(THUMBNAIL_TICKS);
  grains.paint(body, new Uint8Array(body.length));
  grains.delete();
  return body;
}
