/** The buttons of an exercise: edit and run it in place, or open it in JupyterLite. */

import { button, element } from "../dom";
import { earlierCopies, inThisEdition, noteOpened } from "../notebooks";
import { othersAhead, submit, warmUp } from "../python/client";
import { whenNear } from "../site";
import { load, save, UNSAVED } from "../store";
import { Output } from "./output";

const NO_EDITOR = "The editor could not be fetched. Check your connection, and reload the page.";

interface Program {
  starter: string;
  check: string;
}

async function openEditor(bench: HTMLElement, name: string, { starter, check }: Program) {
  const { createEditor } = await import("./editor");
  const frame = element("div", { class: "editor" });
  const notice = element("p", { class: "notice", role: "alert" });
  const output = new Output();
  let stop = () => {};

  const saved = load("exercise", name);
  let lastStored = saved?.code;
  const keep = (code: string) => {
    const kept = save("exercise", name, { ...load("exercise", name), code, starter });
    if (kept) lastStored = code;
    notice.textContent = kept ? "" : UNSAVED;
  };
  const edited = saved && saved.code !== saved.starter;
  const editor = createEditor(frame, edited ? saved.code : starter, keep, () => run(""));
  // Otherwise the next key pressed here would undo what was written in another tab.
  addEventListener("focus", () => {
    const code = load("exercise", name)?.code;
    if (code !== undefined && code !== lastStored) editor.replace(code);
  });
  if (edited && saved.starter !== starter) {
    notice.textContent = "This exercise has changed. The new version is above, and yours is below.";
  }

  function run(withCheck: string): void {
    stop();
    output.clear();
    stopButton.disabled = false;
    const code = editor.code();
    stop = submit({ code, check: withCheck }, (report) => {
      if ("started" in report) output.say("", "Running…");
      else if ("printed" in report) output.print(report.printed);
      else {
        if (document.activeElement === stopButton) runButton.focus();
        stopButton.disabled = true;
        output.finish(report.outcome);
        if (report.outcome.passed && !save("passed", name, { code })) notice.textContent = UNSAVED;
        if (report.outcome.fault?.line) editor.pointAt(report.outcome.fault.line);
      }
    });
    output.say(
      "",
      othersAhead() ? "Waiting for another program on this page…" : "Starting Python…",
    );
  }

  function reset(): void {
    stop();
    const before = editor.code();
    editor.replace(starter);
    output.clear();
    if (before === starter) return;
    const undo = () => {
      editor.replace(before);
      output.clear();
      editor.focus();
    };
    output.say("", "Back to the original. ", button("Undo", undo));
  }

  const runButton = button("Run", () => run(""), "main");
  const stopButton = button("Stop", () => stop());
  stopButton.disabled = true;
  const checkButtons = check ? [button("Check", () => run(check))] : [];
  const tools = [runButton, stopButton, button("Reset", reset), ...checkButtons];
  const imported = (saved?.others ?? []).map((code) =>
    element(
      "details",
      {},
      element("summary", {}, "A version of yours that was imported"),
      element("pre", { tabindex: "0" }, code),
    ),
  );
  const controls = element("div", { class: "controls" }, ...tools);
  bench.prepend(notice, frame, controls, output.root, ...imported);
  return editor;
}

function liteButton(bench: HTMLElement, name: string, template: HTMLTemplateElement): HTMLElement {
  const open = button("Open in JupyterLite", () => {
    const frame = document.importNode(template.content, true).querySelector("iframe");
    if (!frame) return;
    frame.src = inThisEdition(frame.src);
    frame.title = "This exercise in JupyterLite";
    const tab = element("a", { href: frame.src, target: "_blank" }, "Open it in its own tab");
    const note = element(
      "p",
      {},
      "JupyterLite keeps a copy of its own: save with Ctrl+S. ",
      tab,
      ".",
    );
    note.append(...earlierCopies(`exercise-${name}`, frame.src));
    if (!noteOpened(`exercise-${name}`, frame.src)) note.append(` ${UNSAVED}`);
    bench.append(frame, note);
    open.remove();
    tab.focus({ preventScroll: true });
  });
  return open;
}

export function wireWorkbench(root: HTMLElement): void {
  const bench = root.querySelector<HTMLElement>(".workbench");
  if (!bench) return;
  const name = root.dataset.exercise ?? `runnable-${root.dataset.runnable}`;
  const program: Program = JSON.parse(bench.dataset.program ?? "");

  let opening: ReturnType<typeof openEditor> | undefined;
  const notice = element("p", { class: "notice", role: "alert" });
  const open = async () => {
    opening ??= openEditor(bench, name, program);
    const editor = await opening.catch(() => undefined);
    if (editor) {
      root.classList.add("editing");
      edit.remove();
    } else notice.textContent = NO_EDITOR;
    return editor;
  };
  const begin = async () => {
    warmUp();
    (await open())?.focus();
  };
  const edit = button("Edit and run", begin, "main");
  const template = bench.querySelector("template");
  const lite = template ? [liteButton(bench, name, template)] : [];
  bench.append(element("div", { class: "controls" }, edit, ...lite), notice);

  const saved = load("exercise", name);
  if (saved && saved.code !== saved.starter) open();
  const savingData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  // Not before the reader scrolls: a page that is only glanced at should not cost megabytes.
  if (!savingData) addEventListener("scroll", () => whenNear(root, 600, warmUp), { once: true });
}
