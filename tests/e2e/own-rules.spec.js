// Whose rules are in force, as a person meets them on a phone.
import { PHONE, expect, test } from "./support/app.js";

test.use({ ...PHONE, deck: null });

const deckOf = (app, size) => app.page.locator(`[data-testid=deck-choice][data-deck="${size}"]`);

async function chooseDeck(app, size) {
  await app.open("#/niu");
  await deckOf(app, size).tap();
  await expect(app.id("rules")).toContainText(`${size} cards`);
}

for (const [size, category] of [
  [52, "none"],
  [40, "three-kind"],
]) {
  test(`a newcomer with ${size} cards is asked once, and 7 7 7 2 5 is ${category}`, async ({ app, page }) => {
    await app.open("#/niu/table");
    await expect(deckOf(app, size)).toBeInViewport({ ratio: 1 });
    for (const tabs of [["Dou Niu", "Table"], ["Hand"]]) {
      await app.goTo(...tabs);
      await expect(deckOf(app, size)).toBeInViewport({ ratio: 1 });
    }
    await deckOf(app, size).tap();
    await page.waitForTimeout(450);
    await app.pick([7, 7, 7, 2, 5]);
    await expect(app.id("niu-result")).toHaveAttribute("data-category", category);
    await page.reload();
    await app.goTo("Table");
    await expect(app.id("rules")).toContainText(`${size} cards`);
    await app.compareCards();
    await expect(app.id("seat").first()).toBeVisible();
    await expect(app.id("rules")).toContainText(`${size} cards`);
  });
}

test("a friend's rules are marked in view, and stay on their screen until they are kept", async ({
  app,
  page,
}) => {
  await chooseDeck(app, 52);
  await app.open("#/niu?rules=gnau");
  await expect(app.id("keep-rules")).toBeInViewport({ ratio: 1 });
  await app.id("rules").tap();
  await page.getByLabel("Jokers").selectOption("Wild jokers");
  await app.goTo("Table");
  await expect(app.id("rules")).toContainText("Standard");
  await app.goTo("Hand");
  await app.id("keep-rules").tap();
  await app.goTo("Table");
  await expect(app.id("rules")).toContainText("Gnau");
});

test("Back closes the rules, and what was set there stays on the screen", async ({ app, page }) => {
  await chooseDeck(app, 52);
  await app.id("rules").tap();
  await page.getByLabel("Jokers").selectOption("Wild jokers");
  await page.goBack();
  await expect(app.id("rules-editor")).toHaveCount(0);
  await expect(page.locator("[data-testid=key][data-rank=joker]")).toBeVisible();
});

test("a named set outlasts another set and a reload", async ({ app, page }) => {
  await chooseDeck(app, 52);
  await app.id("rules").tap();
  await page.getByLabel("Jokers").selectOption("Wild jokers");
  await app.enter("set-name", "奶奶家");
  await page.locator("[data-rules=gnau]").tap();
  await app.id("rules").tap();
  await page.getByLabel("Jokers").selectOption({ index: 1 });
  await page.reload();
  await expect(app.id("own-set")).toHaveCount(2);
  await app
    .id("own-set")
    .getByRole("button", { name: /^奶奶家/ })
    .tap();
  await expect(app.id("rules")).toContainText("奶奶家");
  await expect.poll(() => [app.param("rules"), app.param("jokers")]).toEqual(["standard", "wild"]);
});

test("a child's own game stays in the chooser after a named game is chosen", async ({ app, page }) => {
  await app.open("#/24/play");
  await app.choose("First sums");
  await app.unfold("Game settings");
  await app.enter(page.getByLabel("Target"), "20");
  await app.choose("First sums");
  await expect(page.getByRole("heading", { name: "Make 10" })).toBeVisible();
  await app.choose("Custom");
  await app.open("#/24");
  await page.reload();
  await expect.poll(() => app.param("target")).toBe("20");
});

test("a new book points out that the person has chosen other rules since the last", async ({ app }) => {
  await app.open("#/niu/score?rules=gnau");
  for (const name of ["Mei", "Tom"]) await app.enter("new-name", name);
  await chooseDeck(app, 40);
  await app.goTo("Table");
  await app.unfold("Books");
  await app.button("New book").tap();
  await expect(app.id("linked-rules")).toBeInViewport({ ratio: 1 });
  await app.id("linked-rules").getByRole("button").tap();
  await expect(app.id("rules")).toContainText("40 cards");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap that leads to another screen presses nothing there", async ({ app }) => {
    await app.open("#/24?cards=3,3,8,8");
    const tap = await app.spotOf(app.id("try"));
    await tap();
    await tap();
    await expect(app.id("pile")).toHaveCount(4);
    await app.lookUp();
    expect(app.param("cards")).toBe("3,3,8,8");
  });

  test("a link’s rules give way to one’s own in one tap", async ({ app }) => {
    await app.open("#/niu?rules=standard");
    await app.id("keep-rules").tap();
    await app.open("#/niu?rules=gnau&cards=3,6,8,4,8");
    await app.lookUp();
    await app.button("Use mine").tap();
    await expect(app.id("rules")).toContainText("Standard");
  });

  test("a hand that is played under other rules than the game says so", async ({ app }) => {
    await app.open("#/24/play");
    await app.choose("School");
    await expect(app.id("hand-rules")).toHaveCount(0);
    await app.open("#/24/play?cards=3,3,8,8&once=1");
    await expect(app.id("hand-rules")).toContainText("keeps its own rules");
  });
});
