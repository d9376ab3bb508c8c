import { expect, test } from "./support/app.js";

test("a hand is dealt, typed and picked", async ({ app }) => {
  await app.open("#/niu");
  await expect(app.id("niu-result")).toBeVisible();
  await expect.poll(() => app.param("rules")).toBe("forty");
  await app.enter("cards-input", "黑桃2 红桃3 方块5 梅花9 黑桃10");
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "niu9");
  await expect(app.id("beats")).toHaveAttribute("data-win", "291490/324632");

  await app.button("Pick cards").click();
  for (const rank of ["7", "7", "7", "7", "ace"]) await app.button(rank).click();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "four-kind");
  await app.id("deal").click();
  await expect.poll(() => app.param("cards")).toMatch(/^(\w+[SHDC],?){5}$/);
});

test("impossible hands name their cause, and a king offers 52 cards", async ({ app }) => {
  await app.open("#/niu?cards=2,3,5,9,10");
  for (const [text, cause] of [
    ["2s 2s 3 4 5", "2♠ is given twice"],
    ["2 2 2 2 2", "more than four 2s"],
    ["1 2 3 4 5 6", "this has 6"],
    ["2 3 14 4 5", "“14” is out of range"],
    ["ks qh 10d 4c 3s", "K♠ is not in the 40-card deck"],
  ]) {
    await app.enter("cards-input", text);
    await expect(app.id("error")).toContainText(cause);
    await expect(app.id("cards-input")).toHaveValue(text);
  }
  await app.button("Switch to 52 cards").click();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "niu7");
  await expect(app.id("beats")).toHaveAttribute("data-win", "1223956/1533939");
});

test("house rules are edited, linked and remembered", async ({ app, page }) => {
  await app.open("#/niu?rules=standard&cards=2S,3S,4S,5S,6S");
  await app.unfold("House rules");
  await page.getByRole("checkbox", { name: "Straight", exact: true }).check();
  await page.getByRole("checkbox", { name: "Flush", exact: true }).check();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "flush");
  await app.button("Rank Straight higher").click();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "straight");
  await page.getByRole("combobox", { name: "Straight" }).selectOption("×7");
  await page.getByLabel("Five small means").selectOption("Sum at most 10");
  await expect.poll(() => [app.param("points"), app.param("small")]).toEqual(["straight:7", "sum-only"]);

  await app.open("#/niu/odds");
  await page.reload();
  await expect(app.outcome("straight")).toHaveAttribute("data-exact", "10240/2598960");
  await expect(app.outcome("five-small")).toHaveAttribute("data-exact", "848/2598960");
  await expect.poll(() => app.param("points")).toBe("straight:7");
  await app.open("#/niu/odds?rules=forty");
  await expect(app.outcome("four-kind")).toHaveAttribute("data-exact", "360/658008");
  await expect(page.locator("[data-outcome=niu1-7]")).toContainText("46.52%");
  await app.open("#/niu/odds?rules=forty&specials=royal");
  await expect(app.id("error")).toContainText("“royal”");
});

test("a partly known hand has exact odds, last cards and a simulation", async ({ app }) => {
  await app.open("#/niu?rules=standard&cards=KS,QH,3D,7C&seed=1&trials=1000&pace=max&run=1");
  await expect(app.outcome("niu10")).toHaveAttribute("data-exact", "14/48");
  await expect(app.outcome("none")).toHaveAttribute("data-exact", "0/48");
  await expect(app.id("last-cards").filter({ hasText: "Niu seven" })).toContainText("7♠7♥7♦");
  await app.reaches("done");
  await expect(app.outcome("none")).toHaveAttribute("data-hits", "0");
});

test("a missing suit is asked for, not guessed", async ({ app }) => {
  await app.open("#/niu?rules=plain&specials=flush&cards=2S,4S,6S,8S,K");
  await expect(app.id("suit-question")).toContainText("could be a flush");
  await app.button("king of spades").click();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "flush");

  await app.open("#/niu/table?rules=standard&seats=KD,QD,JD,3D,5D;K,Q,J,2,6");
  await expect(app.id("seat").nth(1)).toContainText("both niu eight; K beats K♦");
  await app.open("#/niu/table?rules=standard&seats=KH,QD,JD,3D,5D;K,Q,J,2,6");
  await expect(app.id("suit-question")).toContainText("settle a tie");
  await expect(app.id("points")).toHaveCount(0);
  await app.button("king of spades").click();
  await expect(app.id("seat").nth(1)).toContainText("both niu eight; K♠ beats K♥");
  await expect(app.id("points")).toHaveText(["−2", "+2"]);
});

test("six seats are dealt and their points sum to zero", async ({ app, page }) => {
  await app.open("#/niu/table?rules=standard");
  await page.getByLabel("Seats").selectOption("6");
  await app.id("deal").click();
  await expect(app.id("points")).toHaveCount(6);
  const points = (await app.id("points").allTextContents()).map((text) => Number(text.replace("−", "-")));
  expect(points.reduce((sum, each) => sum + each)).toBe(0);
  expect(points.slice(1)).not.toContain(0);
  await expect(page.getByText("Best to worst")).toContainText(/( > .*){5}/);
});

test("unknown seats get exact odds, with a simulation beside them", async ({ app, page }) => {
  await app.open("#/niu/table?rules=standard&seats=KS,QH,10D,4C,3S;&seed=1&trials=100000&pace=max&run=1");
  await expect(app.id("seat").first()).toHaveAttribute("data-win", "1223956/1533939");
  await expect(app.id("seat").last()).toHaveAttribute("data-win", "309983/1533939");
  await app.reaches("done");
  expect(Number(await page.locator("[data-outcome=seat2-win]").getAttribute("data-hits")) / 1e5).toBeCloseTo(
    0.202,
    2,
  );

  await app.button("Edit Seat 2").click();
  await app.enter("cards-input", "ks");
  await expect(app.id("error")).toContainText("K♠ is in two seats: Banker and Seat 2");
  await app.enter("cards-input", "9s 9h");
  await app.button("Deal the rest").click();
  await expect(app.id("points")).toHaveCount(2);
  await app.open("#/niu/table?rules=forty&seats=;;;;;;;;");
  await expect(app.id("error")).toContainText("9 seats need 45 cards, but the deck has 40");
});
