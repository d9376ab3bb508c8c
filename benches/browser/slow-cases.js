// The slowest links, each in a browser of its own, beside the build in $NIU24_BASELINE_SITE.
/** @import { Browser } from "@playwright/test" */
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/chromium.js";
import { DIST, serve } from "../../tests/e2e/support/server.js";
import { EVERY_SPECIAL, TILES } from "./exact.js";
import { median, ms, row, timeUntil } from "./measure.js";

const LONGEST_MS = 30_000;
const RUNS = 3;
const MANY_CORES = 16;

/** Each link, and what shows that it has its known answer. */
const CASES = [
  [`24/odds?${TILES}&target=random`, "[data-exact='113554259/121136400']"],
  [`niu/table?${EVERY_SPECIAL}&seats=;`, "[data-win='1993323051720/3986646103440']"],
  ["24/odds?n=10&ops=add,sub", "[data-exact='68842519545/137858491849']"],
  ["24/odds?n=10&ops=mul,div", "[data-exact='3308572970/137858491849']"],
  ["24/hands?n=8&ops=mul,div", "tbody tr"],
  ["24/odds?n=10&ranks=20", "[data-exact='10240000000000/10240000000000']"],
  ["24/odds?n=7&target=997", "[data-exact='61089967/62748517']"],
  ["24/odds?n=8&target=997", "[data-exact='814516421/815730721']"],
  ["24/odds?n=9&target=997", "[data-exact='10603396060/10604499373']"],
  ["24/odds?n=6&ranks=20&target=997", "[data-exact='49695058/64000000']"],
  ["24/odds?n=7&target=10000", "[data-exact='45645622/62748517']"],
  ["24/hands?n=5&ranks=20", "tbody tr"],
  ["24/play?n=5&ranks=20", "[data-testid=pile]"],
  ["24/worksheet?n=5&ranks=20", "[data-testid=puzzle]"],
  ["24?cards=1,2,3,4,5,6,7,8,9,10&target=999999", "[data-state=solvable]"],
];
const HUNGRIEST = "24/odds?n=10&ranks=20&target=997&pace=max&run=1";

/**
 * Megabytes of the largest renderer, which holds the page and its workers. NaN except on Linux.
 * @param {Browser} browser
 * @param {"VmRSS" | "VmHWM"} field Now, or at its peak.
 */
async function memory(browser, field) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter((it) => it.type === "renderer");
  const states = renderers.map((it) => readFile(`/proc/${it.id}/status`, "utf8").catch(() => ""));
  const kilobytes = (await Promise.all(states)).map((it) => Number(it.match(`${field}:\\s*(\\d+)`)?.[1]));
  return Math.max(...kilobytes) / 1024;
}

/**
 * The time until `selector` matches or the time is up, and the peak memory above the idle page's.
 * @param {string} url
 * @param {string} route
 * @param {string} selector
 * @param {number} [cores]
 */
async function measure(url, route, selector, cores) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  /** @param {number} value */
  const pretend = (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value });
  if (cores) await page.addInitScript(pretend, cores);
  await page.goto(`${url}#/24?cards=4,6`);
  await page.locator("[data-distinct]").waitFor();
  const idle = await memory(browser, "VmRSS");
  const timeIsUp = page.waitForTimeout(LONGEST_MS).then(() => Infinity);
  const time = await Promise.race([timeUntil(page, `#/${route}`, selector), timeIsUp]);
  const megabytes = (await memory(browser, "VmHWM")) - idle;
  await browser.close();
  return { time, megabytes };
}

/** @param {{ time: number, megabytes: number }[]} runs */
function summary(runs) {
  const time = median(runs.map((it) => it.time).sort((a, b) => a - b));
  const megabytes = Math.max(...runs.map((it) => it.megabytes)).toFixed(0);
  return { time, text: `${time === Infinity ? `over ${LONGEST_MS / 1000} s` : ms(time)}, ${megabytes} MB` };
}

export async function slowCases() {
  const roots = [DIST, process.env.NIU24_BASELINE_SITE].filter((root) => root !== undefined);
  const sites = await Promise.all(roots.map((root) => serve({ root })));
  for (const [route, selector] of CASES) {
    const runs = sites.map(() => /** @type {{ time: number, megabytes: number }[]} */ ([]));
    for (let run = 0; run < RUNS; run++) {
      for (const [side, { url }] of sites.entries()) {
        if (runs[side][0]?.time !== Infinity) runs[side].push(await measure(url, route, selector));
      }
    }
    const [ours, baseline] = runs.map(summary);
    const ratio = baseline && (Math.min(baseline.time, LONGEST_MS) / ours.time).toFixed(1);
    const bound = baseline?.time === Infinity ? "over " : "";
    row(`\`${route}\``, ours.text + (baseline ? `; baseline ${baseline.text}; ${bound}${ratio}×` : ""));
  }
  const peaks = [];
  for (const { url } of sites) peaks.push((await measure(url, HUNGRIEST, "#never", MANY_CORES)).megabytes);
  row(
    `\`${HUNGRIEST}\` for ${LONGEST_MS / 1000} s, as if on ${MANY_CORES} cores`,
    peaks.map((peak) => `${peak.toFixed(0)} MB`).join("; baseline "),
  );
  sites.forEach((site) => site.close());
}

/** Every set of fewer operators, for eight to ten cards, with any steps and with whole ones. */
export async function fewerOperators() {
  const site = await serve();
  const times = [];
  for (let chosen = 1; chosen < 15; chosen++) {
    const ops = ["add", "sub", "mul", "div"].filter((_, place) => (chosen >> place) & 1);
    for (const rest of [8, 9, 10].flatMap((size) => [`n=${size}`, `n=${size}&steps=whole`])) {
      const route = `24/odds?ops=${ops}&${rest}`;
      times.push({ route, ...(await measure(site.url, route, "[data-exact]")) });
    }
  }
  const [slowest] = times.sort((a, b) => b.time - a.time);
  row(
    `the slowest of ${times.length} counts with fewer operators`,
    `${ms(slowest.time)}, \`${slowest.route}\``,
  );
  site.close();
}
