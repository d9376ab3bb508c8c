// Asking a question of one's own, on a phone.
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

const expectAnswer = (app, exact) => expect(app.id("question")).toHaveAttribute("data-exact", exact);

test("a newcomer picks a sample, changes it and comes back to it, three times running", async ({
  app,
  page,
}) => {
  await app.open("");
  await app.goTo("Odds", "Ask");
  for (const round of [1, 2, 3]) {
    await app.id("sample").first().click();
    await expectAnswer(app, "147456/399960");
    await app.reaches("running");
    for (const part of ["exact", "chart", "start"]) await expect(app.id(part)).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".pair")).toContainText("Any deal: 29.88%");

    await page.getByLabel("What the hand has").selectOption("no repeated rank");
    await expectAnswer(app, "49152/258048");
    await page.getByLabel("Kind of question").selectOption("So many in a row");
    await app.enter("streak", "４");
    await app.enter("deals", "50");
    await expectAnswer(app, /^0\.2378900/);
    await page.reload();
    await expectAnswer(app, /^0\.2378900/);

    await app.open(`#/niu/ask?rules=gnau&total=level&deals=${round}`);
    await expect(app.id("totals-chart")).toBeVisible();
    await page.goBack();
    await expectAnswer(app, /^0\.2378900/);
  }
});

test("a guess comes first, and the run replays from its link and saves as CSV", async ({ app, page }) => {
  await app.open("#/niu/ask?total=ahead&deals=30&trials=20000&pace=max");
  await app.button("Guess first").click();
  await expect(app.id("question")).not.toHaveAttribute("data-exact");
  await expect(app.id("totals-chart")).toHaveCount(0);
  await app.enter(page.getByLabel(/your guess/), "50");
  await app.id("start").click();
  await app.reaches("done");
  await app.button("Reveal").click();
  await expectAnswer(app, /^0\.4832834/);
  await expect(app.id("ending")).toContainText("1.7 percentage points too high");

  const hits = await app.id("question").getAttribute("data-hits");
  expect(String(await app.save(app.id("export")))).toContain(`20000,total,${hits},`);
  const link = `${page.url()}&run=1`;
  await app.leave();
  await page.goto(link);
  await app.reaches("done");
  await expect(app.id("question")).toHaveAttribute("data-hits", hits);
});

test("deals that fail the condition are shown, and one that none meets is impossible", async ({ app }) => {
  await app.open("#/24/ask?outcome=solvable&cards=3,8&seed=1");
  await app.button("Deal 1").click();
  await expect(app.id("thrown-away")).toBeVisible();
  await expect(app.id("trial")).toContainText("= 24");
  await app.enter("cards-input", "3 8 what");
  await expect(app.id("error")).toContainText("what");
  await app.enter("cards-input", "3 25");
  await expect(app.id("question")).toContainText("impossible");
  await expect(app.id("cards-input")).toBeFocused();
  await app.enter("cards-input", "3，3，8，8");
  await expectAnswer(app, "6/6");
});

test("a long count can be stopped, and too many deals are refused", async ({ app }) => {
  await app.open("#/niu/ask?rules=forty&points=four-kind:255&total=level&deals=1000");
  await app.button("Stop").click();
  await expect(app.id("exact")).toContainText("—");
  await app.enter("deals", "1001");
  await expect(app.id("error")).toContainText("1,000");
  await app.enter("deals", "2");
  await expectAnswer(app, /^\d+\/\d+$/);
});

test("a king is impossible among forty cards, and one tap brings in the others", async ({ app }) => {
  await app.open("#/niu/ask?outcome=none&cards=K");
  await expect(app.id("question")).toContainText("40 cards");
  await app.button("Switch to 52 cards").click();
  await expectAnswer(app, /\/886656$/);
});
