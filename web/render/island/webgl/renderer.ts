// The island in five draw calls: top, sides, backdrop, shadow and sprites.
import { untilIdle } from "../../program.ts";
import type { Renderer, Viewport } from "../../renderer.ts";
import { Backdrop } from "../backdrop.ts";
import { type IslandScene, rowsShown } from "../scene.ts";
import { paintAtlas } from "../sprites/atlas.ts";
import { listSprites } from "../sprites/sprites.ts";
import { buildPrograms, type Programs } from "./programs.ts";
import { SpriteBatch } from "./sprite-batch.ts";
import { Textures, Unit } from "./textures.ts";
import { frameUniforms, meshSpacing } from "./uniforms.ts";

const ATLAS_TILE_PIXELS = 192;

export class WebglIslandRenderer implements Renderer<IslandScene> {
  private readonly textures: Textures;
  private readonly sprites: SpriteBatch;
  private readonly uniforms: WebGLBuffer;
  private readonly backdrop = new Backdrop();
  private layers: IslandScene["layers"] | null = null;

  /** Starts in short pieces, between which the page answers its player. */
  static async start(gl: WebGL2RenderingContext): Promise<WebglIslandRenderer> {
    const [programs, atlas] = await Promise.all([buildPrograms(gl), paintAtlas(ATLAS_TILE_PIXELS)]);
    const renderer = new WebglIslandRenderer(gl, programs);
    await untilIdle(gl);
    renderer.textures.uploadPainting(Unit.atlas, atlas);
    await untilIdle(gl);
    return renderer;
  }

  private constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly programs: Programs,
  ) {
    this.textures = new Textures(gl);
    this.sprites = new SpriteBatch(gl);
    this.uniforms = gl.createBuffer();
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.uniforms);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  draw(scene: IslandScene, viewport: Viewport): void {
    const { gl } = this;
    this.upload(scene, viewport);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.enable(gl.DEPTH_TEST);
    gl.disable(gl.BLEND);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.drawBlock(scene, meshSpacing(scene, viewport));
    this.drawSquare(this.programs.backdrop);

    gl.enable(gl.BLEND);
    gl.depthMask(false);
    this.drawSquare(this.programs.shadow);
    gl.useProgram(this.programs.sprites);
    this.sprites.draw(listSprites(scene, viewport), scene.camera.lens, viewport);
  }

  dispose(): void {
    for (const program of Object.values(this.programs)) {
      this.gl.deleteProgram(program);
    }
    this.gl.deleteBuffer(this.uniforms);
    this.textures.dispose();
    this.sprites.dispose();
  }

  private upload(scene: IslandScene, viewport: Viewport): void {
    const { gl, textures } = this;
    const uniforms = new Float32Array(frameUniforms(scene, viewport));
    gl.bufferData(gl.UNIFORM_BUFFER, uniforms, gl.STREAM_DRAW);
    if (this.layers === null) {
      textures.renderNoise((pattern) => this.drawPattern(pattern));
    }
    if (this.layers !== scene.layers) {
      this.layers = scene.layers;
      textures.uploadLayers(scene);
    }
    if (this.backdrop.repaint(scene.camera, viewport)) {
      textures.uploadPainting(Unit.backdrop, this.backdrop.canvas);
    }
  }

  private drawBlock(scene: IslandScene, spacing: number): void {
    const { gl } = this;
    const columns = Math.ceil(scene.status.width / spacing);
    const rows = Math.ceil(rowsShown(scene) / spacing);
    gl.useProgram(this.programs.terrain);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, rows * (2 * columns + 4));
    gl.useProgram(this.programs.sides);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 2 * Math.max(columns, rows) + 2, 4);
  }

  private drawPattern(pattern: number): void {
    const { gl, programs } = this;
    gl.useProgram(programs.noise);
    gl.uniform1f(gl.getUniformLocation(programs.noise, "which"), pattern);
    this.drawSquare(programs.noise);
  }

  private drawSquare(program: WebGLProgram): void {
    this.gl.useProgram(program);
    this.gl.drawArrays(this.gl.TRIANGLE_STRIP, 0, 4);
  }
}
