// Counts what a page and its worker hold on to, once the garbage is gone.
import type { CDPSession, Page } from "@playwright/test";

/** Runs in the page. A GL object lives until it is deleted, or its context is lost or collected. */
function trackGlObjects() {
  const contexts = new Set<WeakRef<WebGL2RenderingContext>>();
  const objects = new WeakMap<WebGL2RenderingContext, Set<unknown>>();
  const objectsOf = (gl) => {
    if (!objects.has(gl)) {
      objects.set(gl, new Set());
      contexts.add(new WeakRef(gl));
    }
    return objects.get(gl);
  };

  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((key) => /^(create|delete)/.test(key))) {
    const original = prototype[name];
    prototype[name] = function (argument) {
      const made = original.call(this, argument);
      name.startsWith("create") ? objectsOf(this).add(made) : objectsOf(this).delete(argument);
      return made;
    };
  }

  window.countGl = () => {
    const live = [...contexts]
      .map((held) => held.deref())
      .filter((gl) => gl?.isContextLost() === false);
    const glObjects = live.reduce((sum, gl) => sum + objects.get(gl).size, 0);
    return { glContexts: live.length, glObjects };
  };
}

export class Census {
  private constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  /** Call before the page is opened. */
  static async watch(page: Page) {
    await page.addInitScript(trackGlObjects);
    return new Census(page, await page.context().newCDPSession(page));
  }

  async take() {
    const pageKilobytes = await heldKilobytes((method) => this.devtools.send(method));
    const { nodes, jsEventListeners } = await this.devtools.send("Memory.getDOMCounters");
    return {
      pageKilobytes,
      workerKilobytes: await this.workerKilobytes(),
      wasmMegabytes: await this.page.evaluate(
        () => window.foreshore.session.frame.heapBytes / 2 ** 20,
      ),
      workers: this.page.workers().length,
      nodes,
      listeners: jsEventListeners,
      ...(await this.page.evaluate(() => window.countGl())),
    };
  }

  /** Playwright has no DevTools session for a worker, so its messages go through the page's. */
  private async workerKilobytes() {
    const { targetInfos } = await this.devtools.send("Target.getTargets");
    const { targetId } = targetInfos.find(({ type }) => type === "worker");
    const { sessionId } = await this.devtools.send("Target.attachToTarget", { targetId });
    const kilobytes = await heldKilobytes((method) => this.askWorker(sessionId, method));
    await this.devtools.send("Target.detachFromTarget", { sessionId });
    return kilobytes;
  }

  private askWorker(sessionId: string, method: string) {
    return new Promise((resolve, reject) => {
      const hear = ({ message }) => {
        const { id, result, error } = JSON.parse(message);
        // The worker's events come the same way, and have no id.
        if (id) {
          this.devtools.off("Target.receivedMessageFromTarget", hear);
          error ? reject(new Error(error.message)) : resolve(result);
        }
      };
      this.devtools.on("Target.receivedMessageFromTarget", hear);
      const message = JSON.stringify({ id: 1, method });
      this.devtools.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
    });
  }
}

/** Objects and the buffers behind them. Buffers are freed a collection after their objects. */
async function heldKilobytes(send) {
  await send("HeapProfiler.collectGarbage");
  await send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return Math.round((usedSize + backingStorageSize) / 1000);
}
