/** Save the book for offline. The old edition stays whole until the new one is complete. */

import { root } from "../site";
import { cacheName, type Edition, keyFor, LIST, savedEdition } from "./saved";

const AT_ONCE = 6;

export const newestEdition = async (): Promise<Edition> =>
  (await fetch(new URL(LIST, root), { cache: "no-store" })).json();

export const saveForOffline = (progress = (_share: number) => {}) =>
  // Two tabs must not prune each other's files.
  navigator.locks.request(cacheName(root), async () => {
    const [edition, cache] = await Promise.all([newestEdition(), caches.open(cacheName(root))]);
    const files = Object.entries(edition.files);
    const queue = [...files];
    const work = async () => {
      for (let file = queue.pop(); file; file = queue.pop()) {
        const [path, hash] = file;
        if (!(await cache.match(keyFor(root, hash)))) {
          const options: RequestInit = { cache: "no-store", integrity: `sha256-${hash}` };
          await cache.put(keyFor(root, hash), await fetch(new URL(path, root), options));
        }
        progress(1 - queue.length / files.length);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    await cache.put(new URL(LIST, root), new Response(JSON.stringify(edition)));
    const wanted = new Set(files.map(([, hash]) => keyFor(root, hash).href));
    for (const { url } of await cache.keys()) {
      if (url.includes("saved?") && !wanted.has(url)) await cache.delete(url);
    }
    await navigator.serviceWorker.register(new URL("service-worker.js", root));
    await navigator.serviceWorker.ready;
  });

async function ourWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const worker = await navigator.serviceWorker.getRegistration(root);
  return worker?.scope === root.href ? worker : undefined;
}

export async function keepUpToDate(newest: string): Promise<void> {
  const saved = await savedEdition(root);
  // Another site on this host may have unregistered the service worker.
  if (saved && (saved.edition !== newest || !(await ourWorker()))) await saveForOffline();
}

export async function removeOfflineCopy(): Promise<void> {
  await caches.delete(cacheName(root));
  await (await ourWorker())?.unregister();
}
