// The page's side of offline play: it installs the service worker, and picks the moment to update.
import { finishWriting } from "../storage/store.ts";
import { type UpdateAnswer, updateRequest } from "./messages.ts";

let registration: ServiceWorkerRegistration | undefined;

/**
 * Call once, after the first frame, so that the download does not compete with it. Resolves true
 * once the whole game is stored, and false where it cannot be: over plain HTTP, or in a frame or a
 * private window that allows no service worker.
 */
export async function prepareOffline(): Promise<boolean> {
  try {
    registration = await navigator.serviceWorker.register("./service-worker.js");
    document.addEventListener("visibilitychange", lookForUpdate);
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}

/**
 * Call whenever no run is under way and a reload would lose nothing. If a new build is waiting,
 * the page reloads into it at the current route.
 */
export async function updateBetweenRuns(): Promise<void> {
  const waiting = registration?.active && registration.waiting;
  if (!waiting) {
    lookForUpdate();
    return;
  }
  // Saves that exist only in memory would not survive the reload.
  if ((await finishWriting()) && (await askToTakeOver(waiting)) === "accepted") {
    location.reload();
  }
}

function askToTakeOver(waiting: ServiceWorker): Promise<UpdateAnswer> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event: MessageEvent<UpdateAnswer>) => resolve(event.data);
    waiting.postMessage(updateRequest, [port2]);
  });
}

/** An installed app can stay open for weeks, and the browser looks only when a page loads. */
function lookForUpdate(): void {
  // Failing to reach the server is the ordinary state of affairs offline.
  registration?.update().catch(() => undefined);
}
