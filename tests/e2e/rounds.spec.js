// The first screen, a hand, rounds and the mistake book, on a phone and from the home address.
import { PHONE, expect, test } from "./support/app.js";
import { merge, solution, winByTapping, winByTyping } from "./support/player.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const WHOLLY = { ratio: 1 };
const DAY_MS = 86_400_000;

const hands = (app) => app.id("round-hand").locator(".chips").allTextContents();

async function start(app, door) {
  await app.goTo("24", "Play");
  await app.id("rounds").tap();
  await app.page.getByRole("button", { name: door }).tap();
  await app.id("start-round").tap();
}

test("the first screen explains the game, and a whole hand needs no scrolling", async ({ app, page }) => {
  await app.open("");
  const doors = [/^The 24 game.*Use all four cards to make 24/, /^Dou Niu./, /^The odds/].map((name) =>
    page.getByRole("link", { name }),
  );
  for (const door of doors) await expect(door).toBeInViewport(WHOLLY);
  await doors[0].tap();
  await expect(app.id("solution").first()).toBeVisible();
  for (const control of ["try", "type"]) await expect(app.id(control)).toBeInViewport(WHOLLY);
  await app.enter("cards-input", "Q 6 4 2");
  await expect(page.locator(".worth", { hasText: "12" })).toBeInViewport();
  await app.id("try").tap();
  const { merges } = await solution(app);
  await expect(page.getByText(/each number exactly once.*make 24/)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText("0:00");
  for (let hints = 1; hints <= 3; hints++) {
    await app.button("Hint").tap();
    await expect(app.id("hints").locator("li")).toHaveCount(hints);
    await expect(app.id("hints")).toBeInViewport(WHOLLY);
  }
  for (const next of merges) await merge(app, next);
  // The driver scrolls by itself when a card is still moving, which a finger would not.
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of ["answer-result", "gains", "deal"]) await expect(app.id(part)).toBeInViewport(WHOLLY);
  await app.next();
  await solution(app);
  await app.next();
  await expect(app.id("skipped")).toContainText(/=\s24$/);
  await expect(app.id("skipped")).toBeInViewport(WHOLLY);
});

test("ten hands with a skip and a reload, a friend's try, and the mistake next day", async ({
  app,
  page,
  browser,
  drive,
}) => {
  test.slow();
  await app.open("");
  await start(app, "10 hands");
  for (let hand = 1; hand <= 10; hand++) {
    await expect(app.id("stake")).toHaveText(`${hand} / 10`);
    if (hand === 6) {
      const [first, ...rest] = (await solution(app)).merges;
      await merge(app, first);
      await page.reload();
      await expect(app.id("pile")).toHaveCount(3);
      for (const next of rest) await merge(app, next);
    } else if (hand !== 3) await (hand % 2 ? winByTapping : winByTyping)(app);
    await app.next();
  }
  await expect(app.id("round-result")).toContainText("9 of 10 in");
  await expect(app.id("standing")).toHaveText("New best!");
  await expect(app.id("round-hand")).toContainText(Array(10).fill(/=\s24.*\d s/));
  const dealt = await hands(app);

  await app.lookUp();
  await app.openDialog("share");
  await app.id("copy-link").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
  await app.button("Close").tap();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/🟩🟩⬜(🟩){7}\n9 of 10/u);
  expect(shared).not.toMatch(/cards|×|\+/);

  const friend = drive(await (await browser.newContext(PHONE)).newPage());
  await friend.page.goto(shared.split("\n").at(-1));
  await expect(friend.id("rival")).toContainText("Your friend’s score: 9 of 10");
  await friend.id("start-round").tap();
  for (let hand = 1; hand <= 10; hand++) {
    await expect(friend.id("stake")).toHaveText(`${hand} / 10`);
    await friend.next();
  }
  await expect(friend.id("rival")).toContainText("Your friend did better");
  expect(await hands(friend)).toEqual(dealt);
  await friend.page.context().close();

  await page.getByRole("link", { name: "Open the mistake book" }).tap();
  await expect(app.id("mistake").locator(".chips")).toHaveText([dealt[2]]);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.addInitScript((later) => {
    const getTime = Date.prototype.getTime;
    Date.prototype.getTime = function () {
      return getTime.call(this) + later;
    };
  }, DAY_MS);
  await page.reload();
  await app.id("replay").tap();
  await winByTapping(app);
  await expect(app.id("gains")).toContainText("It has left your mistake book");
  await app.next();
  await expect(app.id("standing")).toHaveText("0 hands are left in the book");
});

test("the clock stands while the page is hidden, and three minutes end by themselves", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("");
  await start(app, "3 minutes");
  await winByTapping(app);
  await app.next();
  const show = (isShown) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, !isShown);
  await show(false);
  await page.clock.fastForward("10:00");
  await show(true);
  await expect(page.getByRole("timer")).toHaveText(/^2:|^3:00/);
  await page.clock.fastForward("03:00");
  await expect(app.id("round-result")).toHaveText("1 solved");
  await expect(page.getByText("Time is up")).toBeVisible();
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily puzzle is that of the date there, and goes to the share sheet", async ({ app, page }) => {
    await page.clock.install({ time: new Date("2027-02-05T12:00:00Z") });
    await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await app.open("");
    await app.id("daily").tap();
    await app.id("start-round").tap();
    for (let hand = 1; hand <= 3; hand++) {
      await winByTapping(app);
      await app.next();
    }
    await expect(app.id("standing")).toHaveText("One day so far");
    const values = (await app.id("round-hand").last().locator(".chip").allTextContents()).map(Number);
    expect(values.sort((a, b) => a - b)).toEqual([4, 4, 7, 10]);
    await app.lookUp();
    await app.openDialog("share");
    await app.id("send").tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain("2027-02-06\n🟩🟩🟩");
  });
});

test("a pattern is named on Solve, practised, and printed", async ({ app, page }) => {
  await app.openSolve();
  await app.enter("cards-input", "9 6 4 4");
  await expect(app.id("pattern").first()).toHaveText("3 × 8");
  await app.goTo("Play");
  await solution(app);
  await app.reveal("settings");
  await page.getByLabel("Pattern").selectOption("4 × 6");
  await expect(page.locator(".goal h2")).toContainText("4 × 6");
  await app.goTo("Worksheets");
  await page.getByLabel("Pattern").selectOption("4 × 6");
  await expect(page.locator(".sheet h2").first()).toHaveText("Classic 24 · 4 × 6");
});

test("a win is celebrated with motion only for those who want it", async ({ app, page }) => {
  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await app.open(`#/24/play?cards=${moves ? "1,2,3,4" : "6,6,6,6"}`);
    await winByTyping(app);
    const animations = await page
      .locator(".game, .game *")
      .evaluateAll((all) =>
        all.flatMap((it) => [null, "::after"].map((part) => getComputedStyle(it, part).animationName)),
      );
    expect(animations.some((name) => name !== "none")).toBe(moves);
  }
});
