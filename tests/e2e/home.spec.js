// The front door, the way round, and how much each page shows.
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

test("three taps show a 24 hand's answer, a niu and an estimate closing in", async ({ app, page }) => {
  await app.open("");
  const [four, five] = [0, 1].map((place) => page.locator(".sample .cards").nth(place));
  for (const [cards, deal] of [
    [four, "deal"],
    [five, "deal-niu"],
  ]) {
    await expect(app.id(deal)).toBeInViewport({ ratio: 1 });
    const before = await cards.innerHTML();
    await app.id(deal).tap();
    await expect.poll(() => cards.innerHTML()).not.toBe(before);
  }
  await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
  await expect(app.id("verdict")).toContainText(/[+−×÷]/);
  await expect(app.id("niu-result")).toHaveAttribute("data-category", /./);
  await app.id("start").tap();
  // It begins at a pace that can be watched.
  await expect(app.id("simulation")).toHaveAttribute("data-state", "done", { timeout: 30_000 });
  await expect(app.id("simulation")).toContainText(/79\.18%.*100,000.*7[89]\.\d\d%/);
  for (const answer of ["verdict", "niu-result", "chart", "simulation"]) {
    await expect(app.id(answer)).toBeInViewport({ ratio: 1 });
  }
});

test("someone who comes back finds their book, their round and today's puzzle", async ({ app, page }) => {
  await app.open("#/niu/score?rules=forty");
  for (const name of ["Ann", "Bo"]) await app.enter("new-name", name);
  await app.id("start-scoring").tap();
  await app.open("#/24/round?count=3&seed=7&start=1");
  await app.id("deal").tap();
  await app.goTo("Niu24");
  await page.reload();
  for (const door of ["open-book", "go-on", "daily"]) await expect(app.id(door)).toBeInViewport({ ratio: 1 });
  await expect(app.id("open-book")).toContainText(/Ann.*Bo/);

  await app.id("go-on").tap();
  await app.id("start-round").tap();
  await expect(app.id("stake")).toHaveText("2 / 3");
  await app.goTo("Niu24");
  await app.id("open-book").tap();
  await expect(app.id("player")).toHaveCount(2);
});

for (const [locale, words] of [
  ["en-GB", "Use all four cards"],
  ["zh-CN", "斗牛"],
  ["zh-TW", "妞妞"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("home is painted before the wasm has come, and its samples then stay in place", async ({
      app,
      page,
    }) => {
      const held = [];
      await page.route(/niu24_bg/, (route) => held.push(route));
      await page.goto(app.url, { waitUntil: "commit" });
      const samples = page.locator(".sample:visible");
      await expect(samples).toHaveCount(3);
      await expect(samples.filter({ hasText: words })).toBeInViewport();
      const before = await samples.first().boundingBox();

      await expect.poll(() => held.length).toBe(1);
      await held[0].continue();
      await expect(app.id("verdict")).toBeVisible();
      expect((await samples.first().boundingBox()).y).toBeCloseTo(before.y, 0);
    });
  });
}

const CONTROLS = "main :is(a, button, input, select, summary):visible:not(table *)";

/** Stop is left out, since it comes and goes with the speed of the machine. */
async function expectAtMost(most, page) {
  const names = await page
    .locator(CONTROLS)
    .filter({ hasNotText: /^Stop$/ })
    .allTextContents();
  expect(names.length, names.join(" | ")).toBeLessThanOrEqual(most);
}

for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }]) {
  test(`at ${viewport.width} px an odds page shows at most 20 controls, and Play 18`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const game of ["24", "niu"]) {
      await app.open(`#/${game}/odds?pace=max&run=1&trials=1000`);
      await app.reaches("done");
      await expectAtMost(20, page);
    }
    await app.open("#/24/play");
    await expect(app.id("pile")).toHaveCount(4);
    await expectAtMost(18, page);
  });
}

test("the chooser says what each game is, and Back closes it", async ({ app, page }) => {
  await app.open("#/24/play");
  await app.id("games").tap();
  await expect(app.id("game").locator("small")).toHaveText(Array(6).fill(/\d+.*\./));
  await page.goBack();
  await expect(app.id("game")).toHaveCount(0);
  await app.choose("First sums");
  await expect(app.id("pile")).toHaveCount(3);
  await page.reload();
  await expect(app.id("games")).toContainText("First sums");
});

test("on a phone the text field waits until it is asked for, or has something to say", async ({
  app,
  page,
}) => {
  await app.open("#/24?cards=3,3,8,8");
  await expect(app.id("solution")).toBeVisible();
  await expect(app.id("cards-input")).toBeHidden();
  await app.id("type").tap();
  await page.keyboard.type("1 1 1 1\n");
  await expect(app.id("verdict")).toHaveAttribute("data-state", "unsolvable");
  await expect(page.locator(".panel.result")).toHaveCount(0);

  await app.open("#/niu?cards=1,2,zz");
  await expect(app.id("error")).toBeVisible();
});

test("a tap on the cards' field selects them, and a second places the caret", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#/24?cards=3,3,8,8");
  const field = app.id("cards-input");
  const selected = () => field.evaluate((it) => it.selectionEnd - it.selectionStart);
  // Safari drops the selection between the focus and the click.
  await field.evaluate((it) => it.addEventListener("mouseup", () => it.setSelectionRange(1, 1)));
  await field.click();
  expect(await selected()).toBe(7);
  await field.click();
  expect(await selected()).toBe(0);
});

test("at 130% text the bank advice is whole, and no list would make iOS zoom", async ({ app, page }) => {
  await app.open("#/niu?rules=standard&cards=10,10,10");
  const smallest = (all) => Math.min(...all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  await expect(app.id("bank-advice")).toBeVisible();
  expect(await page.locator("select, input").evaluateAll(smallest)).toBeGreaterThanOrEqual(16);
  await page.evaluate(() => (document.documentElement.style.fontSize = "130%"));
  await expect(app.id("bank-advice")).toBeInViewport({ ratio: 1 });
});

test("unfolded solutions outlast a reload, and Stop is in view in a long search", async ({ app, page }) => {
  await app.open("#/24?cards=1,2,3,4");
  await app.id("solution").first().locator("[aria-expanded]").first().tap();
  await page.reload();
  await expect(page.locator("[data-testid=solution] [aria-expanded=true]")).toHaveCount(1);

  await page.route(/worker_bg/, () => {});
  await app.open("#/24?cards=1,2,3,4,5,6,7,8,9,10");
  await page.reload();
  await expect(app.button("Stop")).toBeInViewport({ ratio: 1 });
});
