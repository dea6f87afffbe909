import backdropFragment from "../../../../shaders/island/backdrop.frag?raw";
import common from "../../../../shaders/island/common.glsl?raw";
import guides from "../../../../shaders/island/guides.glsl?raw";
import land from "../../../../shaders/island/land.glsl?raw";
import noiseFragment from "../../../../shaders/island/noise.frag?raw";
import palette from "../../../../shaders/island/palette.glsl?raw";
import screenVertex from "../../../../shaders/island/screen.vert?raw";
import shadowFragment from "../../../../shaders/island/shadow.frag?raw";
import shadowVertex from "../../../../shaders/island/shadow.vert?raw";
import sidesFragment from "../../../../shaders/island/sides.frag?raw";
import sidesVertex from "../../../../shaders/island/sides.vert?raw";
import spriteFragment from "../../../../shaders/island/sprite.frag?raw";
import spriteVertex from "../../../../shaders/island/sprite.vert?raw";
import terrainFragment from "../../../../shaders/island/terrain.frag?raw";
import terrainVertex from "../../../../shaders/island/terrain.vert?raw";
import water from "../../../../shaders/island/water.glsl?raw";
import { finishPrograms, startProgram } from "../../program.ts";
import { Unit } from "./textures.ts";

export type Programs = Record<
  "noise" | "backdrop" | "shadow" | "terrain" | "sides" | "sprites",
  WebGLProgram
>;

export async function buildPrograms(gl: WebGL2RenderingContext): Promise<Programs> {
  const start = (vertex: string, ...fragment: string[]): WebGLProgram =>
    startProgram(gl, `${common}\n${vertex}`, [common, palette, ...fragment].join("\n"));
  const programs = {
    noise: start(screenVertex, noiseFragment),
    backdrop: start(screenVertex, backdropFragment),
    shadow: start(shadowVertex, shadowFragment),
    terrain: start(terrainVertex, land, water, guides, terrainFragment),
    sides: start(sidesVertex, sidesFragment),
    sprites: start(spriteVertex, spriteFragment),
  };
  await finishPrograms(gl, Object.values(programs));
  for (const program of Object.values(programs)) {
    gl.useProgram(program);
    for (const [sampler, unit] of Object.entries(Unit)) {
      gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
    }
  }
  return programs;
}
