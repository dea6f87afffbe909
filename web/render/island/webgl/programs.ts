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
import { buildProgram } from "../../program.ts";
import { Unit } from "./textures.ts";

export type Programs = Record<
  "noise" | "backdrop" | "shadow" | "terrain" | "sides" | "sprites",
  WebGLProgram
>;

export function buildPrograms(gl: WebGL2RenderingContext): Programs {
  const build = (vertex: string, ...fragment: string[]): WebGLProgram => {
    const parts = [common, palette, ...fragment];
    const program = buildProgram(gl, `${common}\n${vertex}`, parts.join("\n"));
    gl.useProgram(program);
    for (const [sampler, unit] of Object.entries(Unit)) {
      gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
    }
    return program;
  };
  return {
    noise: build(screenVertex, noiseFragment),
    backdrop: build(screenVertex, backdropFragment),
    shadow: build(shadowVertex, shadowFragment),
    terrain: build(terrainVertex, land, water, guides, terrainFragment),
    sides: build(sidesVertex, sidesFragment),
    sprites: build(spriteVertex, spriteFragment),
  };
}
