// Owns the canvas: which renderer draws on it, how many pixels it has, and what happens when the
// browser takes its GL context away.
import { BEST_GRADE, type Grade, Pacer, pixelRatioOf } from "./pacing.ts";
import type { Renderer, RendererKind, Surface, SurfaceOptions } from "./renderer.ts";

/** How long a lost context may stay lost, with the page in view, before Canvas2D takes over. */
const RESTORE_MILLISECONDS = 2000;
/** A picture that has stood this long is a still, and is redrawn in full detail. */
const STILL_MILLISECONDS = 700;

export function createSurface<Scene>(options: SurfaceOptions<Scene>): Surface<Scene> {
  return new CanvasSurface(options);
}

class CanvasSurface<Scene> implements Surface<Scene> {
  private canvas = createCanvas();
  private gl: WebGL2RenderingContext | null = null;
  /** Null while the context is lost, or Canvas2D is `starting`. */
  private renderer: Renderer<Scene> | null = null;
  private starting: Promise<void> | undefined;
  private pacer = new Pacer("webgl2");
  private size: { width: number; height: number };
  private stillWanted = false;
  private timing = false;
  private restoreTimer = 0;
  private stillTimer = 0;
  private readonly observer = new ResizeObserver(() => this.resized());

  constructor(private readonly options: SurfaceOptions<Scene>) {
    options.container.prepend(this.canvas);
    this.size = this.measure();
    this.observer.observe(options.container);
    if (options.allowWebgl2) {
      this.openWebgl2();
    }
    this.startRenderer();
  }

  get kind(): RendererKind {
    return this.gl ? "webgl2" : "canvas2d";
  }

  draw(scene: Scene): void {
    const grade = this.stillWanted ? BEST_GRADE : this.pacer.grade;
    this.paint(scene, grade);
    clearTimeout(this.stillTimer);
    if (this.renderer && !this.stillWanted) {
      this.timeFrame();
    }
    this.stillWanted = false;
  }

  async picture(scene: Scene, maximumWidth = Infinity): Promise<Blob> {
    if (!this.renderer) {
      await this.starting;
    }
    this.paint(scene, BEST_GRADE);
    const copy = document.createElement("canvas");
    copy.width = Math.min(this.canvas.width, maximumWidth);
    copy.height = Math.round((this.canvas.height * copy.width) / this.canvas.width);
    const context = copy.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(this.canvas, 0, 0, copy.width, copy.height);
    return new Promise((resolve, reject) => {
      const drawn = this.renderer !== null;
      copy.toBlob((blob) =>
        blob && drawn ? resolve(blob) : reject(new Error("The picture could not be drawn.")),
      );
    });
  }

  dispose(): void {
    clearTimeout(this.stillTimer);
    this.observer.disconnect();
    this.release();
    this.canvas.remove();
  }

  private measure(): { width: number; height: number } {
    const { clientWidth, clientHeight } = this.options.container;
    return { width: Math.max(clientWidth, 1), height: Math.max(clientHeight, 1) };
  }

  private resized(): void {
    this.size = this.measure();
    this.options.onStale();
  }

  private askForStill(): void {
    this.stillWanted = true;
    this.options.onStale();
  }

  private paint(scene: Scene, grade: Grade): void {
    const pixelRatio = pixelRatioOf(grade, devicePixelRatio, this.size.width * this.size.height);
    const width = Math.ceil(this.size.width * pixelRatio);
    const height = Math.ceil(this.size.height * pixelRatio);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.canvas.width = width;
      this.canvas.height = height;
    }
    this.renderer?.draw(scene, { ...this.size, pixelRatio, quality: grade.quality });
  }

  /**
   * Times the display's next frame, not the page's next draw, so that a page that rests between
   * draws is not taken for a slow one.
   */
  private timeFrame(): void {
    if (this.timing) {
      return;
    }
    this.timing = true;
    requestAnimationFrame((first) => {
      this.timing = false;
      requestAnimationFrame((second) => this.frameTimed(second - first));
    });
  }

  /** The wait for a still starts only here, so that a slow frame is not taken for a pause. */
  private frameTimed(milliseconds: number): void {
    this.pacer.record(milliseconds);
    clearTimeout(this.stillTimer);
    if (this.pacer.grade !== BEST_GRADE && this.canvas.isConnected) {
      this.stillTimer = window.setTimeout(() => this.askForStill(), STILL_MILLISECONDS);
    }
  }

  private openWebgl2(): void {
    this.gl = this.canvas.getContext("webgl2", { alpha: false });
    this.canvas.addEventListener("webglcontextlost", this.contextLost);
    this.canvas.addEventListener("webglcontextrestored", this.contextRestored);
  }

  private startRenderer(): void {
    if (this.gl) {
      try {
        this.renderer = this.options.makers.webgl2(this.gl);
        this.canvas.dataset.renderer = this.kind;
        return;
      } catch (error) {
        console.warn("Drawing without WebGL2.", error);
      }
    }
    this.fallBack();
  }

  private fallBack(): void {
    this.starting = this.startCanvas2d().catch((error: Error) =>
      this.options.onFailure(error.message),
    );
  }

  /** A canvas keeps its first kind of context for life, so this takes a fresh one. */
  private async startCanvas2d(): Promise<void> {
    this.release();
    const fresh = createCanvas();
    this.canvas.replaceWith(fresh);
    this.canvas = fresh;
    this.pacer = new Pacer("canvas2d");
    const context = fresh.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.renderer = await this.options.makers.canvas2d(context);
    fresh.dataset.renderer = this.kind;
    this.options.onStale();
  }

  private release(): void {
    clearTimeout(this.restoreTimer);
    this.canvas.removeEventListener("webglcontextlost", this.contextLost);
    this.canvas.removeEventListener("webglcontextrestored", this.contextRestored);
    this.renderer?.dispose();
    this.renderer = null;
    // Browsers allow only a few contexts, and would wait for the collector to free this one.
    this.gl?.getExtension("WEBGL_lose_context")?.loseContext();
    this.gl = null;
  }

  private readonly contextLost = (event: Event): void => {
    // Without this the browser never offers the context back.
    event.preventDefault();
    this.renderer = null;
    this.awaitRestore();
  };

  private readonly contextRestored = (): void => {
    clearTimeout(this.restoreTimer);
    this.startRenderer();
    this.options.onStale();
  };

  private awaitRestore(): void {
    const wasHidden = document.hidden;
    this.restoreTimer = window.setTimeout(() => {
      if (wasHidden || document.hidden) {
        this.awaitRestore();
      } else {
        this.fallBack();
      }
    }, RESTORE_MILLISECONDS);
  }
}

function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.style.cssText = "position: absolute; inset: 0; width: 100%; height: 100%";
  return canvas;
}
