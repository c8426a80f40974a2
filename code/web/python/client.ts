/** The page's one Python. Jobs take turns, and stopping a running one replaces the worker. */

import { asset } from "../site";
import { type Job, NOT_STARTED, type Report } from "./messages";

interface Turn {
  job: Job;
  listen: (report: Report) => void;
}

let worker: Worker | undefined;
const queue: Turn[] = [];

export function warmUp(): Worker {
  if (!worker) {
    worker = new Worker(asset("worker.js"), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ outcome: { broken: NOT_STARTED } });
  }
  return worker;
}

function receive(report: Report): void {
  queue[0]?.listen(report);
  if (!("outcome" in report)) return;
  if (report.outcome.broken || report.outcome.stopped) {
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = undefined;
    if (report.outcome.stopped) warmUp();
  }
  queue.shift();
  if (queue[0]) warmUp().postMessage(queue[0].job);
}

/** Returns a function that stops the job. */
export function submit(job: Job, listen: Turn["listen"]): () => void {
  const turn = { job, listen };
  if (queue.push(turn) === 1) warmUp().postMessage(job);
  return () => {
    const place = queue.indexOf(turn);
    if (place === 0) receive({ outcome: { stopped: true } });
    if (place > 0) queue.splice(place, 1)[0]?.listen({ outcome: { stopped: true } });
  };
}

export const othersAhead = (): boolean => queue.length > 1;
