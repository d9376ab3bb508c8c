import { expect, test } from "./support/app.js";

test("a hand is dealt, typed and picked", async ({ app }) => {
  await app.open("#/niu");
  await expect(app.id("niu-result")).toBeVisible();
  await expect.poll(() => app.param("rules")).toBe("forty");
  await app.enter("cards-input", "黑桃2 红桃3 方块5 梅花9 黑桃10");
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "niu9");
  await expect(app.id("beats")).toHaveAttribute("data-win", "291490/324632");

  await app.pick([7, 7, 7, 7, 1]);
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "four-kind");
  await app.id("deal").click();
  await expect.poll(() => app.param("cards")).toMatch(/^(\w+[SHDC],?){5}$/);
});

test("impossible hands name their cause, and a king offers 52 cards", async ({ app }) => {
  await app.open("#/niu?cards=2,3,5,9,10");
  for (const [text, cause] of [
    ["2s 2s 3 4 5", "2♠ is there twice"],
    ["2 2 2 2 2", "2 is there more than four times"],
    ["2 3 5 9 大王", "no jokers"],
    ["1 2 3 4 5 6", "this has 6"],
    ["2 3 14 4 5", "“14” is too big or too small"],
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
  await app.id("rules").click();
  await app.unfold("Change single rules");
  const straight = page.getByRole("checkbox", { name: "Straight", exact: true });
  await straight.check();
  const place = await straight.boundingBox();
  await page.getByRole("checkbox", { name: "Flush", exact: true }).check();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "flush");
  const rank = page.getByLabel("Rank of Straight");
  await rank.focus();
  await rank.selectOption("#1");
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "straight");
  await expect(rank).toBeFocused();
  expect(await straight.boundingBox()).toEqual(place);
  await app.enter(page.getByRole("textbox", { name: "Straight", exact: true }), "12");
  await page.getByLabel("Five small means").selectOption("Sum up to 10");
  await expect.poll(() => [app.param("points"), app.param("small")]).toEqual(["straight:12", "sum-only"]);

  await app.button("Keep").click();

  await app.open("#/niu/odds");
  await page.reload();
  await expect(app.outcome("straight")).toHaveAttribute("data-exact", "10240/2598960");
  await expect(app.outcome("five-small")).toHaveAttribute("data-exact", "848/2598960");
  await expect.poll(() => app.param("points")).toBe("straight:12");
  await app.open("#/niu/odds?rules=forty");
  await expect(app.outcome("four-kind")).toHaveAttribute("data-exact", "360/658008");
  await page.getByLabel("Outcome").selectOption("Niu one to seven");
  await expect(page.locator("[data-outcome=niu1-7]")).toContainText("46.52%");
  await app.open("#/niu?rules=forty&specials=three-kind,full-house,five-face");
  await app.id("rules").click();
  await app.unfold("Change single rules");
  await expect(app.id("never-comes")).toHaveCount(2);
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

test("a missing suit is asked for, not guessed", async ({ app, page }) => {
  await app.open("#/niu?rules=plain&specials=flush&cards=2S,4S,6S,8S,K");
  await expect(app.id("niu-result")).toContainText("or Flush?");
  await app.button("king of spades").click();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "flush");

  await app.open("#/niu/table?rules=standard&seats=KH,QD,JD,3D,5D;K,Q,J,2,6");
  await expect(app.id("suit-question")).toContainText("Seat 2: which suit is the K?");
  await expect(app.id("points")).toHaveCount(0);
  await app.button("king of spades").click();
  await expect(app.id("points")).toHaveText(["−2", "+2"]);
  await expect(page.getByText("both have niu eight, and K♠ beats K♥")).toBeVisible();
});

test("each variant has its exact odds, its simulation and its bank advice", async ({ app }) => {
  for (const [rules, hand, exact, cards, points] of [
    ["gnau", "tonku", "26143/2598960", "KS,QH,JD,3C", "19335595/73629072"],
    ["cantonese", "all-small", "4368/2598960", "7S,7H,7D,2C", "57078591/73629072"],
    ["standard&jokers=wild", "niu10", "589252/3162510", "joker,8H,KD,5C", "190638868/95344200"],
  ]) {
    await app.open(`#/niu/odds?rules=${rules}&seed=1&pace=max&run=1`);
    await expect(app.outcome(hand)).toHaveAttribute("data-exact", exact);
    await app.reaches("done");
    const [count, total] = exact.split("/");
    expect(Number(await app.outcome(hand).getAttribute("data-hits")) / 1e6 / (count / total)).toBeCloseTo(
      1,
      0.7,
    );
    await app.open(`#/niu?rules=${rules}&cards=${cards}`);
    await expect(app.id("bank-advice")).toHaveAttribute("data-points", points);
    await expect(app.id("bank-advice")).toHaveAttribute("data-advice", "take");
  }
});

test("six seats are dealt and their points sum to zero", async ({ app, page }) => {
  await app.open("#/niu/table?rules=standard");
  await page.getByLabel("Seats").selectOption("6 seats");
  await app.id("deal").click();
  await expect(app.id("points")).toHaveCount(6);
  const points = (await app.id("points").allTextContents()).map((text) => Number(text.replace("−", "-")));
  expect(points.reduce((sum, each) => sum + each)).toBe(0);
  expect(points.slice(1)).not.toContain(0);
  await expect(app.id("summary")).toContainText("best Seat");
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

  await app.enter("cards-input", "ks");
  await expect(app.id("error")).toContainText("K♠ is in two seats: Seat 1 and Seat 2");
  await app.enter("cards-input", "9s 9h");
  await app.button("Deal the rest").click();
  await expect(app.id("points")).toHaveCount(2);
  await app.open("#/niu/table?rules=forty&seats=;;;;;;;;");
  await expect(app.id("error")).toContainText("9 seats need 45 cards, but the deck has 40");
});
