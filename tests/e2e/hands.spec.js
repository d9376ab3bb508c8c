import { expect, test } from "./support/app.js";

test("hands are filtered, sorted and opened", async ({ app, page }) => {
  await app.open("#/24/hands");
  await expect(app.id("hand-count")).toHaveText("1,820 hands");
  for (const [filter, count] of [
    ["Unsolvable", 458],
    ["One solution only", 515],
    ["Need fractions", 16],
  ]) {
    await page.getByLabel("Show").selectOption(filter);
    await expect(app.id("hand-count")).toHaveText(`${count} hands`);
    await expect(page.getByRole("heading", { name: filter })).toBeVisible();
  }
  await app.enter("cards-input", "8 8");
  await expect(page.locator("tbody b")).toHaveText(["3 3 8 8"]);

  await app.open("#/24/hands");
  await page.getByRole("button", { name: /Solu.?tions/ }).click();
  await expect(page.locator("tbody b").first()).toHaveText("2 4 8 10");
  await page.locator("tbody a").first().click();
  await expect(app.id("verdict")).toHaveAttribute("data-distinct", "11");
});

test("the CSV has a row for each hand that passes the filter", async ({ app }) => {
  await app.open("#/24/hands?has=3,3,8&lang=zh");
  const lines = (await app.download(app.id("export"))).toString().trimEnd().split("\r\n");
  expect(lines[0]).toBe(
    "\uFEFFhand,weight,solvable,distinct,expressions,needs_fractions,difficulty,example,level",
  );
  expect(lines).toHaveLength(1 + 13);
  expect(lines).toContainEqual(
    expect.stringMatching(/^3 3 8 8,6,1,1,1,1,\d+\.\d\d,8 ÷ \(3 − 8 ÷ 3\),expert$/),
  );
  expect(lines).toContain("3 3 5 8,12,0,0,0,0,,,");
});

test("large hands list the unsolvable ones", async ({ app, page }) => {
  await app.open("#/24/hands?n=7");
  await expect(page.locator("tbody b")).toHaveCount(2);
  await expect(page.locator("tbody b").first()).toHaveText("1 1 1 1 1 1 1");
});
