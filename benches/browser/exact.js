/** @import { Page } from "@playwright/test" */
import { median, ms, repeat, row, timeUntil } from "./measure.js";

export const EVERY_SPECIAL =
  "rules=plain&specials=straight-flush,five-small,four-kind,five-face,four-face,full-house,flush,three-kind,straight";

export const TILES = "pile=tiles&use=any&steps=whole";

const ALL_SEVEN = "ops=add,sub,mul,div,pow,root,fact";

/** Rules, their chance of no niu, and the deals of two hands. */
export const VARIANTS = [
  ["gnau", "594120/2598960", "3986646103440"],
  ["cantonese", "841776/2598960", "3986646103440"],
  ["plain&jokers=ten", "1041648/3162510", "6030539718840"],
  ["standard&jokers=wild", "870984/3162510", "6030539718840"],
];

const FINAL_VERDICT = "[data-testid=verdict]:is([data-state=solvable], [data-state=unsolvable])";

/** Each task waits for its known answer, so a wrong one never gets a time. */
const TASKS = [
  ["exact odds, ten cards, target 24", "24/odds?n=10", "[data-exact='137858491849/137858491849']"],
  ["exact odds, six cards, target 997", "24/odds?n=6&target=997", "[data-exact='3031582/4826809']"],
  ["exact odds, all seven operators", `24/odds?${ALL_SEVEN}`, "[data-exact='28496/28561']"],
  ["exact odds, red negative", "24/odds?signs=red", "[data-exact='343240/456976']"],
  ["exact niu table, every special hand on", `niu/odds?${EVERY_SPECIAL}`, "[data-exact='40/2598960']"],
  [
    "six tiles, first solution of 952",
    `24?${TILES}&target=952&cards=100,75,50,25,6,3`,
    "[data-testid=solution]",
  ],
  [
    "six tiles, nearest to 947",
    `24?${TILES}&target=947&cards=100,75,50,25,1,1`,
    "[data-state=unsolvable] .expr",
  ],
  [
    "a full hand against an unknown one",
    "niu?rules=standard&cards=KS,QH,10D,4C,3S",
    "[data-win='1223956/1533939']",
  ],
  ["bank advice, four cards", "niu?rules=standard&cards=KS,4H,6D,9C", "[data-points='61490050/73629072']"],
  ["bank advice, three cards without suits, flushes on", `niu?${EVERY_SPECIAL}&cards=K,4,6`, "[data-points]"],
  ...VARIANTS.flatMap(([rules, noNiu, deals]) => [
    [`exact niu table, \`${rules}\``, `niu/odds?rules=${rules}`, `[data-exact='${noNiu}']`],
    [`two unknown hands, \`${rules}\``, `niu/table?rules=${rules}&seats=;`, `[data-win$='/${deals}']`],
  ]),
];

/**
 * The page keeps its last count of each kind, so a small one has to take its place.
 * @param {Page} page
 */
async function forgetCounts(page) {
  await timeUntil(page, "#/24/odds?n=2", "[data-exact='9/169']");
  await timeUntil(page, "#/24?cards=4,6", "[data-testid=solution]");
  await timeUntil(page, `#/24/odds?${TILES}&target=random&ops=div`, "[data-exact$='/121136400']");
  await timeUntil(page, "#/niu/odds?rules=plain&cards=2,3,4,5", "[data-exact$='/48']");
  await timeUntil(page, "#/niu/table?rules=plain&seats=2S,3S,4S,5S;2H,3H,4H,5H", "[data-win]");
}

/** @param {Page} page */
export async function exact(page) {
  for (const [name, route, answer] of TASKS) {
    const times = await repeat(5, () => forgetCounts(page).then(() => timeUntil(page, `#/${route}`, answer)));
    row(name, `${ms(median(times))} (slowest of 5: ${ms(times[4])})`);
  }
  let seed = 1;
  const random = (/** @type {number} */ bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;
  for (const size of [4, 5]) {
    const hand = () => `#/24?${ALL_SEVEN}&cards=${Array.from({ length: size }, () => 1 + random(13))}`;
    const times = await repeat(100, () => timeUntil(page, hand(), FINAL_VERDICT));
    row(`100 hands of ${size}, all seven operators`, `median ${ms(median(times))}, slowest ${ms(times[99])}`);
  }
  for (const [lowest, highest] of [
    [1, 13],
    [0, 999],
  ]) {
    const card = () => lowest + random(highest - lowest + 1);
    const hand = () => `#/24?cards=${Array.from({ length: 10 }, card)}`;
    const times = await repeat(300, async () => {
      const time = await timeUntil(page, hand(), "[data-testid=solution]");
      await page.getByText("There may be more solutions").waitFor();
      return time;
    });
    row(
      `first solution, 300 ten-card hands of ${lowest} to ${highest}`,
      `median ${ms(median(times))}, 99th percentile ${ms(times[296])}`,
    );
  }
}
