/** Start Python inside a worker, and import one of `lookinside`'s modules. */

import type { loadPyodide, PyodideInterface } from "pyodide";

/** Set by bundle.mjs. */
declare const PYODIDE_ADDRESS: string;

async function fetchPackage(): Promise<ArrayBuffer> {
  // Named by its edition, so that a page left open never runs a later edition's code.
  const reply = await fetch(`lookinside-${new URLSearchParams(location.search).get("v")}.zip`);
  if (!reply.ok) throw new Error(`${reply.status} for ${reply.url}`);
  return reply.arrayBuffer();
}

/** Pyodide only logs a download of its core that is cut short, and then waits for ever. */
const coreCutShort = () =>
  new Promise<never>((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const core = instantiate(...given);
      core.catch(reject);
      return core;
    };
  });

async function start(packages: string[]): Promise<PyodideInterface> {
  const indexURL = new URL(`../../lite/${PYODIDE_ADDRESS}/`, location.href).href;
  const loader: { loadPyodide: typeof loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const quiet = { stdin: () => null, stdout: () => {} };
  const python = await Promise.race([
    coreCutShort(),
    loader.loadPyodide({ indexURL, packages, env: { MPLBACKEND: "agg" }, ...quiet }),
  ]);
  const missing = packages.filter((name) => !(name in python.loadedPackages));
  if (missing.length) throw new Error(`${missing} could not be fetched`);
  return python;
}

export async function boot(name: string, packages: string[] = []) {
  const [python, book] = await Promise.all([start(packages), fetchPackage()]);
  python.unpackArchive(book, "zip", { extractDir: python.runPython("import os; os.getcwd()") });
  return { python, module: python.pyimport(`lookinside.${name}`) };
}
