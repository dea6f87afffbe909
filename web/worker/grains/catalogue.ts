import type { MainModule } from "../../../build/wasm/foreshore.mjs";
import {
  type GrainsCatalogue,
  type MaterialSummary,
  PHASES,
  type PresetSummary,
  THUMBNAIL_SIZE,
} from "../../protocol/grains.ts";
import type { Layers } from "../../protocol/messages.ts";
import { layerLengthsOf, paintInto } from "./layers.ts";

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

function thumbnailOf(module: MainModule, preset: string): Layers {
  const grains = new module.Grains(THUMBNAIL_SIZE.width, THUMBNAIL_SIZE.height, 1);
  const layers = layerLengthsOf(THUMBNAIL_SIZE).map((length) => new Float32Array(length));
  grains.drawPreset(preset);
  grains.step(THUMBNAIL_TICKS);
  paintInto(layers, grains);
  grains.delete();
  return layers;
}
