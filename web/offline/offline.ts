// The page's side of offline play: it installs the service worker, and picks the moment to update.
import { finishWriting } from "../storage/store.ts";
import { type UpdateAnswer, updateRequest } from "./messages.ts";

let readiness: Promise<boolean> | undefined;
/** Whether a newer build has taken over the cache from the one that this page is running. */
let isOutdated = false;

/**
 * Call after the first frame, so that the download does not compete with it. Resolves true once
 * the whole game is stored, and false where it cannot be: over plain HTTP, or in a frame or a
 * private window that allows no service worker.
 */
export function prepareOffline(): Promise<boolean> {
  readiness ??= install().then(
    () => true,
    () => false,
  );
  return readiness;
}

/**
 * Call whenever no run is under way and a reload would lose nothing. If a new build is waiting,
 * the page reloads into it at the current route.
 */
export async function updateBetweenRuns(): Promise<void> {
  const route = location.hash;
  // Saves that exist only in memory would not survive a reload, and a new route may be a new run.
  const isSafe = async (): Promise<boolean> => (await finishWriting()) && location.hash === route;

  const waiting = await findWaitingBuild().catch(() => null);
  if (waiting && (await isSafe())) {
    isOutdated ||= await takeOver(waiting);
  }
  if (isOutdated && (await isSafe())) {
    location.reload();
  }
}

async function install(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  await new Promise<void>((resolve) => {
    // `ready` would not do: another app's worker, higher up the same site, can settle it.
    const check = (): void => (registration.active ? resolve() : undefined);
    navigator.serviceWorker.addEventListener("controllerchange", check);
    check();
  });
  document.addEventListener("visibilitychange", () => lookForUpdate(registration));
}

async function findWaitingBuild(): Promise<ServiceWorker | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Any other scope is that of another app, higher up the same site.
  if (!registration?.active || registration.scope !== new URL(".", location.href).href) {
    return null;
  }
  lookForUpdate(registration);
  return registration.waiting;
}

/** `skipWaiting` may settle before the change is made, when a reload would still get the old build. */
async function takeOver(waiting: ServiceWorker): Promise<boolean> {
  const changed = new Promise((resolve) => waiting.addEventListener("statechange", resolve));
  if ((await askToTakeOver(waiting)) === "refused") {
    return false;
  }
  await changed;
  return true;
}

function askToTakeOver(waiting: ServiceWorker): Promise<UpdateAnswer> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event: MessageEvent<UpdateAnswer>) => resolve(event.data);
    waiting.postMessage(updateRequest, [port2]);
  });
}

/** An installed app can stay open for weeks, and the browser looks only when a page loads. */
function lookForUpdate(registration: ServiceWorkerRegistration): void {
  // Failing to reach the server is the ordinary state of affairs offline.
  registration.update().catch(() => undefined);
}
