// Usage: node bundle.mjs OUTPUT_FOLDER PALETTE_CSS PYODIDE_ADDRESS [WIDGET...]
import { rmSync } from "node:fs";
import { build } from "esbuild";

const [outdir, palette, pyodide, ...widgets] = process.argv.slice(2);
const entries = {
  page: "code/web/page.ts",
  book: "code/web/styles/book.css",
  worker: "code/web/python/worker.ts",
  work: "code/web/work/main.tsx",
  lab: "code/web/lab/main.tsx",
  "lab-worker": "code/web/lab/worker.ts",
  ...Object.fromEntries(widgets.map((name) => [`widget-${name}`, `code/widgets/${name}/view.tsx`])),
};

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: entries,
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  loader: { ".woff2": "file", ".svg": "dataurl" },
  define: { PYODIDE_ADDRESS: JSON.stringify(pyodide) },
  banner: { css: palette },
  logLevel: "error",
});

// A service worker looks after only the folder that it lies in.
await build({
  entryPoints: ["code/web/work/service-worker.ts"],
  outdir: `${outdir}/../..`,
  bundle: true,
  minify: true,
  logLevel: "error",
});
