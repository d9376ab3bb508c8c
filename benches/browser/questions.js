/** @import { Page } from "@playwright/test" */
import { median, ms, repeat, row, timeUntil } from "./measure.js";

/** @param {string} outcome @param {number} deals */
const series = (outcome, deals) => [
  `outcome=${outcome}&streak=5&deals=${deals}`,
  `outcome=${outcome}&times=${Math.round(deals / 3)}&deals=${deals}`,
];

/** @param {string} rules @returns {[string, string[], string[]]} */
const niu = (rules) => [
  `niu/ask?rules=${rules}`,
  ["outcome=none&given=repeat", ...series("none", 30), "total=down&by=20&deals=30"],
  [...series("none", 1000), "total=down&by=20&deals=1000"],
];

/** @param {string} rules @returns {[string, string[], string[]]} */
const twentyFour = (rules) => [
  `24/ask?${rules}`,
  ["outcome=solvable&given=repeat", ...series("unsolvable", 30)],
  series("unsolvable", 1000),
];

const GAMES = [
  ...["forty", "standard", "plain", "gnau", "cantonese"].map(niu),
  ...["target=24", "ranks=10&steps=whole", "pile=tiles&use=any&steps=whole&target=random"].map(twentyFour),
];

/**
 * Times each kind of question from nothing counted, and gives the slowest kind.
 * @param {Page} page
 */
export async function questions(page) {
  /** @param {string} game @param {string[]} asked */
  const slowest = async (game, asked) => {
    const medians = [];
    for (const question of asked) {
      const times = await repeat(3, async () => {
        await page.evaluate(() => (location.hash = "#/24?cards=4,6"));
        await page.reload();
        await page.locator("[data-distinct]").waitFor();
        return timeUntil(page, `#/${game}&${question}`, "[data-testid=question][data-exact]");
      });
      medians.push(median(times));
    }
    return ms(Math.max(...medians));
  };
  for (const [game, short, long] of GAMES) {
    row(
      `${game}: up to 30 deals; 1,000 deals`,
      `${await slowest(game, short)}; ${await slowest(game, long)}`,
    );
  }
}
