import { boot } from "./boot";
import { type Job, NOT_STARTED, type Report } from "./messages";

const report = (message: Report) => postMessage(message);

// A failure to start is reported with the first job.
const ready = boot("exercises.running").catch(console.error);

addEventListener("message", async ({ data: job }: MessageEvent<Job>) => {
  const started = await ready;
  if (!started) return report({ outcome: { broken: NOT_STARTED } });
  const { python, module } = started;
  try {
    // A library that cannot be fetched is explained when the program imports it.
    await python.loadPackagesFromImports(job.code, { errorCallback: () => {} }).catch(() => {});
    report({ started: true });
    const outcome = module.run(job.code, (printed: string) => report({ printed }), job.check);
    report({ outcome: outcome.toJs({ dict_converter: Object.fromEntries }) });
    outcome.destroy();
  } catch (error) {
    report({ outcome: { broken: `Python stopped working (${error}). Try again.` } });
  }
});
