import fragmentSource from "../../../shaders/grains/grains.frag?raw";
import vertexSource from "../../../shaders/grains/grains.vert?raw";
import { type GridSize, lightSizeOf } from "../../protocol/grains.ts";
import { finishPrograms, startProgram } from "../program.ts";
import type { Renderer, Viewport } from "../renderer.ts";
import { type GrainsScene, SKY_BOTTOM, SKY_TOP, SURROUND } from "./scene.ts";

/** In the order of a frame's layers. */
const SAMPLERS = ["body", "light"];
const COLOURS = { surround: SURROUND, skyTop: SKY_TOP, skyBottom: SKY_BOTTOM };

/** One triangle over the whole canvas. The look is in shaders/grains/grains.frag. */
export class WebglGrainsRenderer implements Renderer<GrainsScene> {
  private readonly textures: WebGLTexture[];
  private readonly uniforms: Record<"origin" | "cellSide" | "seconds", WebGLUniformLocation | null>;

  static async start(gl: WebGL2RenderingContext): Promise<WebglGrainsRenderer> {
    const program = startProgram(gl, vertexSource, fragmentSource);
    await finishPrograms(gl, [program]);
    return new WebglGrainsRenderer(gl, program);
  }

  private constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly program: WebGLProgram,
  ) {
    gl.useProgram(program);
    this.textures = SAMPLERS.map((name, unit) => this.createTexture(name, unit));
    this.uniforms = {
      origin: this.locate("origin"),
      cellSide: this.locate("cellSide"),
      seconds: this.locate("seconds"),
    };
    for (const [name, [red, green, blue]] of Object.entries(COLOURS)) {
      gl.uniform3f(this.locate(name), red / 255, green / 255, blue / 255);
    }
  }

  draw({ size, layers, placement, seconds }: GrainsScene, { pixelRatio }: Viewport): void {
    const { gl, uniforms } = this;
    const sizes = [size, lightSizeOf(size)];
    layers.forEach((layer, unit) => {
      this.upload(unit, sizes[unit] as GridSize, new Uint8Array(layer.buffer));
    });
    const top = gl.drawingBufferHeight - placement.top * pixelRatio;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(uniforms.origin, placement.left * pixelRatio, top);
    gl.uniform1f(uniforms.cellSide, placement.scale * pixelRatio);
    gl.uniform1f(uniforms.seconds, seconds);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  dispose(): void {
    this.gl.deleteProgram(this.program);
    for (const texture of this.textures) {
      this.gl.deleteTexture(texture);
    }
  }

  private locate(name: string): WebGLUniformLocation | null {
    return this.gl.getUniformLocation(this.program, name);
  }

  private createTexture(name: string, unit: number): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.uniform1i(this.locate(name), unit);
    return texture;
  }

  private upload(unit: number, { width, height }: GridSize, pixels: Uint8Array): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}
