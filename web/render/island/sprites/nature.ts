// Trees, steam, spray and the glow of lava, which all follow the layers.
import { Light, Marks, Motion, magnification, Plane, planeOf } from "../layers.ts";
import { isNear, STANDING, type Stage, scatter } from "./stage.ts";

/** Cells between the places where each may appear, on a grid 96 wide; wider grids space them out. */
const TREE_PITCH = 3.2;
const VAPOUR_PITCH = 2;
/** Trees keep this many cells from a hut, so that they hide neither it nor its defences. */
const GLADE = 7;

interface Site {
  x: number;
  y: number;
  /** Where its cell starts in a plane. */
  offset: number;
  /** From 0 to 1, and the same every frame. */
  luck: number;
}

let surveyed = { grid: "", trees: [] as Site[], vapour: [] as Site[] };

/** One place in each square of a lattice, jittered so that no rows show. */
function survey(width: number, height: number, pitch: number): Site[] {
  const sites: Site[] = [];
  const step = pitch * magnification({ width, height });
  for (let row = 0; (row + 1) * step <= height; row++) {
    for (let column = 0; (column + 1) * step <= width; column++) {
      const x = Math.floor((column + scatter(column, row)) * step);
      const y = Math.floor((row + scatter(row, column + 999)) * step);
      sites.push({ x, y, offset: 4 * (y * width + x), luck: scatter(x + 555, y) });
    }
  }
  return sites;
}

export function placeNature(stage: Stage): void {
  const { width, height } = stage.scene.status;
  const grid = `${width} by ${height}`;
  if (surveyed.grid !== grid) {
    const trees = survey(width, height, TREE_PITCH).filter(inGrove);
    surveyed = { grid, trees, vapour: survey(width, height, VAPOUR_PITCH) };
  }
  placeTrees(stage, surveyed.trees);
  placeVapour(stage, surveyed.vapour);
}

function inGrove({ x, y, luck }: Site): boolean {
  return luck < 0.45 + 0.5 * Math.sin(0.21 * x + 2 * Math.sin(0.13 * y)) * Math.cos(0.17 * y);
}

function placeTrees(stage: Stage, sites: Site[]): void {
  const { huts, sources } = stage.scene.status;
  const clearings = [...huts, ...sources];
  const light = planeOf(stage.scene, Plane.light);
  const boost = magnification(stage.scene.status) * (stage.scene.camera.section === null ? 1 : 1.5);
  for (const site of sites) {
    const green = (light[site.offset + Light.green] as number) / 255;
    if (green < 0.66 || clearings.some((clearing) => isNear(clearing, site, GLADE))) {
      continue;
    }
    const variety = scatter(site.y, site.x);
    const inland = variety < 0.65 ? "oak" : "blossom";
    stage.place((site.x + site.y) % 4 === 0 ? "palm" : inland, site, {
      size: boost * (4.2 + 2 * variety) * Math.min(1, (green - 0.45) * 3),
      angle: 0.03 * Math.sin(1.4 * stage.seconds - 0.2 * site.x),
      foot: STANDING,
    });
  }
}

function placeVapour(stage: Stage, sites: Site[]): void {
  const marks = planeOf(stage.scene, Plane.marks);
  const light = planeOf(stage.scene, Plane.light);
  const motion = planeOf(stage.scene, Plane.motion);
  for (const site of sites) {
    const steam = motion[site.offset + Motion.steam] as number;
    const heat = light[site.offset + Light.heat] as number;
    const foam = marks[site.offset + Marks.foam] as number;
    if (steam > 20) {
      placeSteam(stage, site, Math.min(1, steam / 128));
    } else if (heat > 240 && site.luck < 0.3) {
      stage.place("glow", site, { size: 13, opacity: 0.12 });
    } else if (foam > 215 && site.luck < 0.35) {
      placeSpray(stage, site, (foam - 215) / 40);
    }
  }
}

function placeSteam(stage: Stage, site: Site, strength: number): void {
  for (const puff of [0, 0.5]) {
    const age = (stage.age(site.luck * 99, 1.8) + puff) % 1;
    stage.place("steam", site, {
      size: 2.5 + 6 * age,
      aside: 3 * age * age,
      lift: 11 * age,
      opacity: strength * Math.min(5 * age, 1, 1.5 - 1.5 * age),
    });
  }
}

function placeSpray(stage: Stage, site: Site, strength: number): void {
  const age = stage.age(site.luck * 99, 0.6);
  stage.place("puff", site, {
    size: 1 + 1.6 * age,
    lift: 5 * age * (1 - age),
    opacity: 0.8 * strength * (1 - age),
  });
}
