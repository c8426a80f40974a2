// The main routes in a stock Firefox, which Playwright cannot drive.
// Usage: node firefox.mjs FIREFOX ADDRESS. Prints what each route showed, as JSON.
import puppeteer from "puppeteer-core";

const [executablePath, address] = process.argv.slice(2);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1300, height: 1000 },
  // With no name look-ups, only the loopback address can be reached.
  extraPrefsFirefox: { "network.dns.disabled": true },
  protocolTimeout: 300_000,
});
const page = await browser.newPage();
const shown = { errors: [] };
page.on("pageerror", (error) => shown.errors.push(error.message));

async function textOnce(selector, words) {
  const find = (css, wanted) =>
    [...document.querySelectorAll(css)].find((part) => part.textContent.includes(wanted))
      ?.textContent;
  const options = { timeout: 240_000, polling: 250 };
  return (await page.waitForFunction(find, options, selector, words)).jsonValue();
}

async function press(selector, words) {
  await textOnce(selector, words);
  const handle = await page.evaluateHandle(
    (css, wanted) =>
      [...document.querySelectorAll(css)].find((part) => part.textContent === wanted),
    selector,
    words,
  );
  await handle.evaluate((part) => part.scrollIntoView({ block: "center", behavior: "instant" }));
  await handle.click();
}

try {
  await page.goto(`${address}first-hour/line.html`);
  await page.$eval("[data-widget]", (widget) => widget.scrollIntoView({ behavior: "instant" }));
  await press("button", "Show the best line");
  shown.widget = await textOnce(".readout", "No line");
  await press("button", "Edit and run");
  await press("[data-exercise] .editor + .controls button", "Run");
  shown.exercise = await textOnce("[data-output]", "Finished");

  await press("button", "Open in JupyterLite");
  // Leaving sooner would cut off the frame's downloads, which JupyterLite throws as errors.
  const idle = ".jp-Notebook-ExecutionIndicator[data-status=idle]";
  const inFrame = (css) => !!document.querySelector("iframe").contentDocument.querySelector(css);
  await page.waitForFunction(inFrame, { timeout: 240_000, polling: 250 }, idle);
  await page.goto(await page.$eval("iframe", (frame) => frame.src));
  await textOnce(idle, "Idle");
  await press(".lm-MenuBar-itemLabel", "Run");
  await press(".lm-Menu-itemLabel", "Run All Cells");
  await textOnce(".jp-OutputArea-output", "Not yet");
  shown.notebook = await textOnce(".jp-OutputArea-output", "Lines tried");

  const lab = await browser.newPage();
  await lab.goto(`${address}cases/lab.html?table=markets`);
  const verdict = await lab.waitForSelector(".lab-verdict", { timeout: 240_000 });
  shown.lab = await verdict.evaluate((part) => part.textContent);
  console.log(JSON.stringify(shown));
} finally {
  await browser.close();
}
