/** The "Your work" page: progress, export and import, and the copy for offline. */

import { Button, Controls, FilePicker, number, Scorecard, useState } from "kit";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../dom";
import { root } from "../site";
import { load, UNSAVED } from "../store";
import { newestEdition, removeOfflineCopy, saveForOffline } from "./offline";
import { savedEdition } from "./saved";
import { exportWork, importWork } from "./transfer";

interface Chapter {
  title: string;
  page: string;
  exercises: string[];
  questions: string[];
}

const tally = (names: string[], done: (name: string) => unknown) =>
  names.length ? `${names.filter(done).length} of ${names.length}` : "";

function Progress({ chapters }: { chapters: Chapter[] }) {
  const [said, say] = useState("");
  const take = (file: File) =>
    file
      .text()
      .then(importWork)
      .then(
        () => say(`Imported ${file.name}.`),
        (error) => say(error instanceof DOMException ? UNSAVED : error.message),
      );
  const give = () =>
    exportWork().then(
      (text) => download("my-work.json", text),
      () => say(UNSAVED),
    );
  return (
    <>
      <Controls>
        <Button onClick={give}>Export my work</Button>
        <FilePicker label="Import my work" accept=".json" onPick={take} />
      </Controls>
      <p role="status">{said}</p>
      <Scorecard
        label="Your progress"
        head={["Chapter", "Exercises passed", "Questions right"]}
        rows={chapters.map(({ title, page, exercises, questions }) => [
          <a key={page} href={new URL(`${page}.html`, root).href}>
            {title}
          </a>,
          tally(exercises, (name) => load("passed", name)),
          tally(questions, (name) => load("question", name)?.right),
        ])}
      />
    </>
  );
}

function Offline() {
  const [said, say] = useState("");
  const [saved, setSaved] = useState(false);
  const [share, setShare] = useState<number>();
  const describe = async () => {
    const here = await savedEdition(root);
    const size = `${number((here ?? (await newestEdition())).bytes / 1e6)} MB`;
    setSaved(Boolean(here));
    say(here ? `Saved. The book works offline, and takes ${size}.` : `Saving it takes ${size}.`);
  };
  const attempt = (work: () => Promise<unknown>) =>
    work()
      .then(describe)
      .catch((error: Error) => {
        const offline = error instanceof TypeError && "serviceWorker" in navigator;
        say(
          offline
            ? "The book could not be fetched. Check your connection, and try again."
            : "This browser cannot keep the book: its storage is full or blocked, or the address is not https.",
        );
      })
      .finally(() => setShare(undefined));
  const keep = () => {
    // Without this, a browser that is short of room may clear the book and the reader's notebooks.
    navigator.storage?.persist?.();
    return saveForOffline(setShare);
  };
  useEffect(() => {
    attempt(async () => {});
  }, []);
  return (
    <>
      <Controls>
        <Button
          main={!saved}
          disabled={share !== undefined}
          onClick={() => attempt(saved ? removeOfflineCopy : keep)}
        >
          {saved ? "Remove the offline copy" : "Save for offline"}
        </Button>
        {share !== undefined && <progress aria-label="Saving" value={share} />}
      </Controls>
      <p role="status">{said}</p>
    </>
  );
}

for (const panel of document.querySelectorAll<HTMLElement>("[data-work]")) {
  const chapters = JSON.parse(panel.dataset.chapters ?? "[]");
  render(panel.dataset.work === "offline" ? <Offline /> : <Progress chapters={chapters} />, panel);
}
