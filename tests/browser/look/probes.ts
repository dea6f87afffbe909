// Ways to see what the renderers really did.
import type { Page } from "@playwright/test";

/** Keeps `window.glLedger`: the GL objects alive in each context, and the last frame's draws. */
export function keepGlLedger(page: Page) {
  return page.addInitScript(() => {
    const ledger = { alive: new Set(), draws: [] };
    Object.assign(window, { glLedger: ledger });
    const watch = (name, note) => {
      const original = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...given) {
        const result = original.apply(this, given);
        note(result, given, this);
        return result;
      };
    };
    for (const name of Object.keys(WebGL2RenderingContext.prototype)) {
      if (name.startsWith("create")) {
        watch(name, (made) => ledger.alive.add(made));
      } else if (name.startsWith("delete")) {
        watch(name, (_result, [gone]) => ledger.alive.delete(gone));
      } else if (/^draw(Arrays|Elements|Range)/.test(name)) {
        watch(name, (_result, given, gl) => {
          const attributes = gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED);
          ledger.draws.push({ name, vertices: given[2], attributes });
        });
      }
    }
    watch("clear", () => ledger.draws.splice(0));
  });
}

/** What the page does while the display shows this many frames: turns of its loop, and pictures. */
export function watchFrames(page: Page, frames: number) {
  return page.evaluate(async (wanted) => {
    const { session } = window.foreshore;
    const seen = { turns: 0, pictures: 0 };
    const stop = session.drawing.listen(() => seen.pictures++);
    for (let frame = 0; frame < wanted; frame++) {
      // The session's clock moves on with each turn, however long the worker takes.
      const { seconds } = session;
      await new Promise(requestAnimationFrame);
      seen.turns += Number(session.seconds > seconds);
    }
    stop();
    return seen;
  }, frames);
}

export function setPaused(page: Page, paused: boolean) {
  return page.evaluate((value) => {
    window.foreshore.session.paused.value = value;
  }, paused);
}
