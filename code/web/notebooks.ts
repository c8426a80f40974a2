/** A corrected notebook has a new name in JupyterLite, so offer the way back to the old ones. */

import { element } from "./dom";
import { edition } from "./site";
import { load, save, UNSAVED } from "./store";

const pathOf = (address: string) => new URL(address).searchParams.get("path") ?? "";

/** So that the browser's cache cannot answer with an older edition's JupyterLite. */
export function inThisEdition(address: string | URL): string {
  const url = new URL(address);
  url.searchParams.set("v", edition ?? "");
  return url.href;
}

/** False if the browser's store is full or blocked. */
export function noteOpened(name: string, address: string): boolean {
  const paths = new Set([...(load("notebook", name)?.paths ?? []), pathOf(address)]);
  return save("notebook", name, { paths: [...paths] });
}

/** A sentence with a link to JupyterLite's files, if the reader has opened an older edition. */
export function earlierCopies(name: string, address: string): Node[] {
  const earlier = load("notebook", name)?.paths.filter((path) => path !== pathOf(address)) ?? [];
  if (earlier.length === 0) return [];
  const link = document.createElement("a");
  link.href = inThisEdition(new URL("../tree/index.html", address));
  link.target = "_blank";
  link.textContent = "your JupyterLite files";
  const before = " This notebook has changed since you opened it. What you saved then is in ";
  return [new Text(before), link, new Text(`, as ${earlier.join(", ")}.`)];
}

export function wireNotebookLink(link: HTMLAnchorElement): void {
  const name = link.dataset.notebook ?? "";
  link.href = inThisEdition(link.href);
  const notice = element("span", { class: "notice", role: "alert" });
  link.parentElement?.append(...earlierCopies(name, link.href), notice);
  link.addEventListener("click", () => {
    notice.replaceChildren(noteOpened(name, link.href) ? "" : ` ${UNSAVED}`);
  });
}
