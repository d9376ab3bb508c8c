// Times the release build in one run of Chromium. Arguments pick parts by name.
/** @import { Page } from "@playwright/test" */
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/chromium.js";
import { serve } from "../../tests/e2e/support/server.js";
import { exact } from "./exact.js";
import { loading } from "./loading.js";
import { row } from "./measure.js";
import { questions } from "./questions.js";
import { longRun, responsiveness, speeds, variants } from "./sampling.js";
import { scoreBook } from "./score-book.js";
import { fewerOperators, slowCases } from "./slow-cases.js";

const site = await serve({ gzip: true });
const browser = await chromium.launch(launchOptions);
const wanted = process.argv.slice(2);

row(`Chromium ${browser.version()}`, "result");
row("---", "---");
const parts = {
  exact,
  questions,
  slowCases,
  fewerOperators,
  scoreBook,
  speeds,
  variants,
  responsiveness,
  longRun,
  loading: () => loading(browser, site.url),
};
/**
 * @param {(page: Page) => Promise<void>} part
 * @param {string} url
 */
async function run(part, url) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${url}#/24?cards=4,6`);
  await page.locator("[data-distinct]").waitFor();
  await part(page);
  await page.close();
}

for (const [name, part] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await run(part, site.url);
  if (part === scoreBook && process.env.NIU24_BASELINE_SITE) {
    const baseline = await serve({ root: process.env.NIU24_BASELINE_SITE, gzip: true });
    row("the same two in the baseline", "");
    await run(part, baseline.url);
    baseline.close();
  }
}
await browser.close();
site.close();
