/** Keep the page, and any copy saved for offline, on the newest edition. */

import { edition, root } from "./site";
import { cacheName } from "./work/saved";

const ask = () => fetch(new URL("edition.txt", root), { cache: "no-store" });

/** For an author: `lookinside serve --watch` marks its replies, and rebuilds on every change. */
async function reloadOnChange(first: string): Promise<void> {
  const now = await ask().then(
    (reply) => reply.text(),
    () => first,
  );
  if (now === first) setTimeout(reloadOnChange, 500, first);
  else location.reload();
}

export async function followEdition(): Promise<void> {
  const reply = await ask();
  if (!reply.ok) return;
  const newest = await reply.text();
  if (reply.headers.has("X-Watching")) return reloadOnChange(newest);
  if (newest !== edition && history.state?.reloadedFor !== newest) {
    // This page came from the browser's cache, and its scripts may be gone.
    history.replaceState({ reloadedFor: newest }, "");
    return location.reload();
  }
  if (await globalThis.caches?.has(cacheName(root)))
    await (await import("./work/offline")).keepUpToDate(newest);
}
