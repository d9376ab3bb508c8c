// The lessons, as a student takes them on a phone and a teacher shows them from a projector.
import { PHONE, expect, pagesOf, test } from "./support/app.js";

const STEPS = [4, 5, 4, 4, 4];
const isAt = (app, state) => expect(app.id("slide")).toHaveAttribute("data-state", state);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a student guesses, sees the answer, and finds it again after a reload and Back", async ({
    app,
    page,
  }) => {
    await app.open("");
    await app.goTo("Odds", "Lessons");
    await app.button(/Why not 1,362 out of 1,820/).click();
    await expect(app.id("slide")).toContainText("1 × 2 × 3 × 4 = 24");
    await app.next("forward");
    await app.lookUp();
    await app.button("Just as often").click();
    const place = await app.id("forward").boundingBox();
    await app.id("forward").click();
    await isAt(app, "dealing");
    await app.next("forward");
    await isAt(app, "answered");
    await expect(app.id("choice")).toHaveText([/✗/, /^4 times/, /✓ 24 times/]);
    expect(await app.id("forward").boundingBox()).toEqual(place);
    const counts = await app.id("race-count").allTextContents();
    const [different, alike] = counts.map((count) => Number(count.replace(",", "")));
    expect(Math.abs(different / alike - 24)).toBeLessThan(8);

    await app.next("forward");
    await page.reload();
    await expect(page.getByText("3 of 6")).toBeVisible();
    await app.open("#/niu?rules=gnau&cards=3,6,8,4,8");
    await page.goBack();
    await page.goBack();
    await isAt(app, "answered");
    await expect(app.id("race-count")).toHaveText(counts);
  });

  test("a typed guess counts without Enter", async ({ app, page }) => {
    await app.open("#/lessons?lesson=3&step=2");
    await expect(app.id("exact")).toContainText("?");
    await app.type(page.getByLabel(/your guess/), "50");
    await app.id("forward").click();
    await app.next("forward");
    await expect(app.id("ending")).toContainText("20.1 percentage points too high");
  });
});

for (const [lesson, steps] of STEPS.entries()) {
  test(`lesson ${lesson + 1} is presented from a clicker, and prints on one page`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await app.open(`#/lessons?lesson=${lesson + 1}&lang=${["en", "zh", "zh-Hant"][lesson % 3]}`);
    await expect(page.locator(".lesson-tools [aria-disabled]")).toHaveCount(0);
    await expect(app.id("handout").locator("> ol:not(.own-deals) > li")).toHaveCount(steps);
    for (const format of ["A4", "Letter"]) expect(await pagesOf(page, format)).toBe(1);

    await page.locator(".lesson-tools > button").nth(1).press("Enter");
    await expect(page.getByRole("banner")).toHaveCount(0);
    await page.keyboard.press("PageDown");
    for (let step = 2; step <= steps + 1; step++) {
      await expect.poll(() => app.param("step")).toBe(String(step));
      await expect(page.locator("[data-testid=choice], .commentary input").first()).toBeVisible();
      for (const key of ["2", "ArrowUp", "PageDown"]) await page.keyboard.press(key);
      expect([app.param("choice"), app.param("guess")]).not.toEqual([null, null]);
      await expect(app.id("slide")).not.toHaveAttribute("data-state", "guessing");
      if ((await app.id("slide").getAttribute("data-state")) === "dealing")
        await page.keyboard.press("Space");
      await isAt(app, "answered");
      for (const part of [page.locator(".moral"), app.id("forward")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await page.keyboard.press("PageDown");
    }
    await expect(page.locator(".point")).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press("PageUp");
    await expect.poll(() => [app.param("step"), app.param("shown")]).toEqual([String(steps + 1), "1"]);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("banner")).toBeVisible();
  });
}
