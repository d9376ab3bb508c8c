/** @import { Browser } from "@playwright/test" */
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { median, ms, repeat, row } from "./measure.js";

/** As in Chrome's developer tools: bits a second, and the milliseconds added to each request. */
const PROFILES = [
  { name: "Fast 4G", bits: 8.1e6, latency: 165 },
  { name: "Slow 4G", bits: 1.44e6, latency: 562.5 },
];

/**
 * A slow line to a loopback port. The browser's own throttle would spare the workers' requests.
 * @param {number} port
 * @param {{ bits: number, latency: number }} profile
 */
function slowLine(port, { bits, latency }) {
  let freeAt = 0;
  return createServer(async (client) => {
    const server = connect(port, "127.0.0.1");
    client.on("data", (request) => setTimeout(() => server.writable && server.write(request), latency));
    client.on("error", () => {}).on("close", () => server.end());
    for await (const chunk of server) {
      for (let start = 0; start < chunk.length; start += 8192) {
        const piece = chunk.subarray(start, start + 8192);
        freeAt = Math.max(freeAt, performance.now()) + (8000 * piece.length) / bits;
        await sleep(freeAt - performance.now());
        client.write(piece);
      }
    }
    client.end();
  });
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function loading(browser, url) {
  for (const profile of PROFILES) {
    const line = slowLine(Number(new URL(url).port), profile);
    await new Promise((resolve) => line.listen(0, "127.0.0.1", () => resolve(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (line.address());
    /** @type {number[]} */
    const paints = [];
    const times = await repeat(5, async () => {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: "commit" });
      const hasVerdict = () => document.querySelector("[data-state$=solvable]") && performance.now();
      const time = Number(await (await page.waitForFunction(hasVerdict)).jsonValue());
      const painted = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
      paints.push(Number(await (await page.waitForFunction(painted)).jsonValue()));
      await page.close();
      return time;
    });
    paints.sort((a, b) => a - b);
    row(`first visit until the first words are painted, ${profile.name}`, ms(median(paints)));
    row(`first visit until the first verdict, ${profile.name}`, ms(median(times)));
    line.close();
  }
}
