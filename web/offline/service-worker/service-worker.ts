// Stores every file of one build together, and answers for those files and no others.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { type UpdateAnswer, updateRequest } from "../messages.ts";

declare const self: ServiceWorkerGlobalScope;

setCacheNameDetails({ prefix: "foreshore" });

// A link opens offline whatever flags or tracking parameters it has gathered.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

// The first visit's page loads its later screens from the cache too.
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data === updateRequest) {
    event.waitUntil(takeOverIfAlone().then((answer) => event.ports[0]?.postMessage(answer)));
  }
});

/** Taking over deletes the old build's files, which any other open tab may still need. */
async function takeOverIfAlone(): Promise<UpdateAnswer> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(showsThisGame).length > 1) {
    return "refused";
  }
  await self.skipWaiting();
  return "accepted";
}

function showsThisGame(client: WindowClient): boolean {
  return new URL(".", client.url).href === self.registration.scope;
}
