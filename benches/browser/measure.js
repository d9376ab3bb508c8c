/** @import { Page } from "@playwright/test" */

/**
 * Milliseconds, by the page's clock, from a change of address until `selector` matches.
 * @param {Page} page
 * @param {string} hash
 * @param {string} selector
 * @returns {Promise<number>}
 */
export async function timeUntil(page, hash, selector) {
  // From an empty screen, so that nothing of the last result is left to match.
  await page.evaluate(() => (location.hash = "#/24?cards="));
  await page.getByTestId("error").waitFor();
  return page.evaluate(
    ([hash, selector]) =>
      new Promise((resolve) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        location.hash = hash;
      }),
    [hash, selector],
  );
}

/**
 * The results of `measure`, run so many times, in ascending order.
 * @param {number} count
 * @param {() => Promise<number>} measure
 */
export async function repeat(count, measure) {
  const results = [];
  for (let run = 0; run < count; run++) results.push(await measure());
  return results.sort((a, b) => a - b);
}

/** @param {number[]} ascending */
export const median = (ascending) => ascending[ascending.length >> 1];

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${Math.round(milliseconds).toLocaleString("en")} ms`;

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
