import { expect, test } from "vitest";
import { ClassicModel, classicParameters } from "../../../tools/island/classic-model.ts";
import { loadModule } from "../../../tools/island/module.ts";
import { islandOf, layerNames, loadScene } from "../../../tools/island/scenes.ts";

const module = await loadModule();

function rootMeanSquare(first, second) {
  const sum = first.reduce((total, value, cell) => total + (value - second[cell]) ** 2, 0);
  return Math.sqrt(sum / first.length);
}

test.each([
  ["busy", 96, 96],
  ["busy", 61, 47],
  ["turmoil", 30, 33],
])("the classic rules follow the float64 model: %s, %i by %i", (name, width, height) => {
  const scene = loadScene(name, width, height);
  const model = new ClassicModel(scene);
  const island = islandOf(module, scene, "classic");
  const seaLevel = name === "busy" ? 0 : 9;
  model.setSea(seaLevel);
  island.setSea(seaLevel);
  model.liftNorthEdge(1, 2);
  island.liftEdge("north", 1, 2);
  model.step(150);
  island.step(150);

  for (const layer of layerNames) {
    const error = rootMeanSquare(model[layer], island.layer(layer));
    const change = rootMeanSquare(model[layer], scene.layers[layer]);
    expect(error, layer).toBeLessThan(1e-3);
    // A layer that hardly changed would pass the first line whatever its rules were.
    expect(error, layer).toBeLessThan(change / 200);
  }
  island.delete();
});

test("the classic rules start with the model's parameters", () => {
  const island = new module.Island(8, 8, "classic");
  for (const [name, value] of Object.entries(classicParameters)) {
    expect(island.param(name), name).toBe(Math.fround(value));
  }
  island.delete();
});
