// Powers, roots, factorials and negative cards, and answers as people say them, on a phone.
import { PHONE, expect, test } from "./support/app.js";
import { merge } from "./support/player.js";

test.use(PHONE);

const ALL_SEVEN = "ops=add,sub,mul,div,pow,root,fact";
const isRight = (app) => expect(app.id("answer-result")).toHaveAttribute("data-state", "right");

test("a hand with no solution shows a way with factorials, which can be allowed and played", async ({
  app,
  page,
}) => {
  await app.openSolve();
  await app.enter("cards-input", "1111");
  await expect(app.id("verdict")).toHaveAttribute("data-state", "unsolvable");
  await expect(app.id("with-extra-ops")).toHaveText("With factorials: (1 + 1 + 1 + 1)!");

  await app.unfold("Game settings");
  await page.getByRole("button", { name: /^Allow factorial/ }).tap();
  await expect(app.id("solution").first()).toHaveAttribute("data-expr", "(1+1+1+1)!");
  await expect(app.id("verdict")).not.toHaveAttribute("data-distinct");

  await app.id("try").tap();
  for (let merged = 0; merged < 3; merged++) await merge(app, [0, "plus", 1]);
  await page.reload();
  await expect(app.id("answer-result")).toHaveCount(0);
  await app.button("factorial").tap();
  await isRight(app);
});

test("all seven operators fit one row, and their odds and bound are given", async ({ app, page }) => {
  await app.open(`#/24/play?${ALL_SEVEN}&cards=1,2,3,9`);
  const tops = (all) => all.map((it) => it.getBoundingClientRect().top);
  await expect(page.locator(".operators button")).toHaveCount(7);
  expect(new Set(await page.locator(".operators button").evaluateAll(tops)).size).toBe(1);
  await app.enter("answer-input", "2³×√9×1=24!");
  await isRight(app);

  await app.open(`#/24?${ALL_SEVEN}&cards=7,7,7,7`);
  await expect(app.id("verdict")).toContainText("1,000,000,000,000");
  await app.open(`#/24?${ALL_SEVEN}&cards=1,5,11,13`);
  await expect(app.id("verdict").locator("sup")).toHaveText("5");
  await app.open(`#/24?${ALL_SEVEN}&cards=1,2,3,4,5,6`);
  await expect(app.id("error")).toContainText("up to 5 cards");
  for (const screen of ["play", "round"]) {
    await app.open(`#/24/${screen}?${ALL_SEVEN}&n=5&seed=1`);
    await expect(page.getByText("up to 4 cards").first()).toBeInViewport();
  }
  await app.open(`#/24/odds?${ALL_SEVEN}`);
  await expect(app.outcome("solvable")).toHaveAttribute("data-exact", "28496/28561");
});

test("negative cards are refused until Signed numbers is chosen", async ({ app, page }) => {
  await app.openSolve();
  await app.enter("cards-input", "-6 -4 1 1");
  await expect(app.id("error")).toContainText("Signed numbers");
  await app.choose("Signed numbers");
  await app.enter("cards-input", "-6 -4 1 1");
  await expect(app.id("solution").first()).toHaveAttribute("data-expr", /\(-6\)/);
  await page.reload();
  await app.id("try").tap();
  await app.enter("answer-input", "6*4*1*1");
  await expect(app.id("answer-result")).toHaveAttribute("data-state", "wrong");
  await app.enter("answer-input", "负6乘负4得24，24×1×1=24");
  await isRight(app);
  await app.goTo("Odds");
  await expect(app.outcome("solvable")).toHaveAttribute("data-exact", "343240/456976");
});

test("the times tables are an answer, and a false line of them is named", async ({ app }) => {
  await app.open("#/24/play?cards=2,3,6,9");
  await app.enter("answer-input", "九减三得六，六减二得四，四六二十五");
  await expect(app.id("answer-result")).toContainText("4 × 6");
  await app.enter("answer-input", "九减三得六，六减二得四，四六二十四");
  await isRight(app);
});

test("a long count says how long is left, with Stop in view and the simulation going", async ({
  app,
  page,
}) => {
  await app.open("#/24/odds?n=8&target=999999&ranks=20&run=1&workers=1");
  await expect(page.getByText(/(s|min|hour) left/)).toBeInViewport({ timeout: 20_000 });
  await expect(app.button("Stop")).toBeInViewport({ ratio: 1 });
  await expect.poll(app.trials, { timeout: 20_000 }).toBeGreaterThan(0);
  await app.button("Stop").tap();
  await expect(app.id("exact")).toContainText("not counted", { ignoreCase: true });
});

test("a tick takes effect although the same tap applies a typed number", async ({ app, page }) => {
  await app.open("#/24/worksheet?seed=1");
  await app.type(page.getByLabel("Puzzles"), "12");
  await page.getByLabel(/^With answers/).tap();
  await expect(app.id("puzzle")).toHaveCount(12);
  await expect.poll(() => app.param("hide")).toBe("1");
});

test("a power, a root and a factorial each have a key", async ({ app, page }) => {
  for (const [cards, keys] of [
    ["2,3,3", "2^3*3"],
    ["8,9", "9v*8"],
    ["1,3", "1+3!"],
  ]) {
    await app.open(`#/24/play?${ALL_SEVEN}&cards=${cards}`);
    await expect(app.id("pile")).toHaveCount(cards.split(",").length);
    await app.lookUp();
    await page.keyboard.type(keys);
    await isRight(app);
  }
});
