import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { solution } from "./support/player.js";

const SCORES = "niu24.v2.scores";

async function win(app) {
  await app.open("#/24/play?cards=1,2,3,4");
  await app.enter("answer-input", "４（A＋2＋3）＝24");
  await expect(app.id("answer-result")).toHaveAttribute("data-state", "right");
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a game is won by touch alone", async ({ app }) => {
    await app.open("#/24/play?cards=8,3,3,8");
    const move = async (left, op, right) => {
      if (left !== null) await app.id("pile").nth(left).tap();
      await app.button(op).tap();
      await app.id("pile").nth(right).tap();
    };
    await move(0, "plus", 1);
    await app.button("Undo").tap();
    await move(0, "divided by", 1);
    await expect(app.id("pile").first().locator("b, small")).toHaveText(["8/3", "8 ÷ 3"]);
    await move(1, "minus", 0);
    await move(1, "divided by", 0);
    await expect(app.id("answer-result")).toHaveAttribute("data-state", "right");
    await expect(app.id("solution")).toContainText("yours");
    await expect(app.id("streak")).toHaveText("1");
  });
});

test("a game is won by keyboard alone", async ({ app, page }) => {
  await app.open("#/24/play?cards=4,6");
  await expect(app.id("pile")).toHaveCount(2);
  for (const target of [app.id("pile").first(), app.button("times"), app.id("pile").last()]) {
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 60 && !(await isFocused()); tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await expect(app.id("answer-result")).toContainText("4 × 6 = 24");
  await expect(app.id("deal")).toBeFocused();
  await page.keyboard.press("Enter");
  await solution(app);
  await app.open("#/24/play?cards=1,12,1,K");
  await page.keyboard.type("12+1");
  await page.keyboard.press("Enter");
  await expect(app.id("pile")).toHaveCount(3);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("k-a+12/1");
  await expect(app.id("answer-result")).toContainText("(13 − 1 + 12) ÷ 1");
});

test("a wrong answer is told why, and stays as typed", async ({ app }) => {
  await app.open("#/24/play?cards=2,3,4,7");
  for (const [text, why] of [
    ["4*7-2-3", "It comes to 23"],
    ["2*3*4", "leaves out the 7"],
    ["4*7-4+2+3", "uses 4 twice"],
    ["2^3+4+7", "These rules have no powers"],
    ["7-3=5, 5+2=7, 7*4=28", "7 − 3 is 4, not 5"],
    ["2+<b>3", "“<” at position 3"],
  ]) {
    await app.enter("answer-input", text);
    await expect(app.id("answer-result")).toHaveAttribute("data-state", "wrong");
    await expect(app.id("answer-result")).toContainText(why);
    await expect(app.id("answer-input")).toHaveValue(text);
  }
});

test("hints come one at a time, from where the player stands", async ({ app }) => {
  await app.open("#/24/play?cards=3,3,8,8");
  const hints = ["It can be done", "a fraction", "joins 8 and 1/3", "8 ÷ 3", "8 ÷ (3 − 8 ÷ 3)"];
  for (let count = 1; count <= hints.length; count++) {
    await app.button("Hint").click();
    await expect(app.id("hints").locator("li")).toHaveCount(count);
    await expect(app.id("hints").locator("li").last()).toContainText(hints[count - 1]);
  }
  for (const control of [
    app.id("pile").first(),
    app.button("plus"),
    app.id("pile").last(),
    app.button("Hint"),
  ]) {
    await control.click();
  }
  await expect(app.id("hints")).toHaveText(/cannot be done from here/);
});

test("a hint puts a negative number in brackets", async ({ app, page }) => {
  await app.open("#/24/play?cards=1,9,16");
  await expect(app.id("pile")).toHaveCount(3);
  await page.keyboard.type("1-9h");
  await expect(app.id("hints")).toContainText("16 − (−8)");
});

test("“no solution” is judged too, however soon after the last hand", async ({ app, page }) => {
  await page.addInitScript(() => (performance.now = () => 1000));
  for (const [cards, state] of [
    ["1,1,1,1", "right"],
    ["3,3,8,8", "wrong"],
  ]) {
    await app.open(`#/24/play?unsolvable=1&cards=${cards}`);
    await app.button("No solution").click();
    await expect(app.id("answer-result")).toHaveAttribute("data-state", state);
  }
});

test("no hand comes twice until all have been played", async ({ app }) => {
  await app.open("#/24/play?n=2");
  const hands = new Set();
  for (let dealt = 0; dealt < 5; dealt++) {
    await expect(app.id("pile")).toHaveCount(2);
    await expect.poll(() => app.param("cards")).not.toBeNull();
    hands.add(app.param("cards").split(",").sort().join());
    await expect(app.id("all-played")).toHaveCount(0);
    await app.id("deal").click();
  }
  expect(hands.size).toBe(5);
  await expect(app.id("all-played")).toBeVisible();
});

test("records in format version 1 are read, added to and cleared", async ({ app, page }) => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}-1.json`, import.meta.url), "utf8");
  const stored = { "niu24.preferences": fixture("preferences"), "niu24.scores": fixture("scores") };
  await page.addInitScript(
    (all) => Object.entries(all).forEach(([key, json]) => (localStorage[key] ??= json)),
    stored,
  );
  await app.open("#/niu");
  await expect.poll(() => [app.param("ties"), app.param("points")]).toEqual(["banker", "niu10:4"]);
  await app.open("#/24/play?cards=1,2,3,4");
  await expect(app.id("best-time")).toHaveText("0.1 秒");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await page.waitForTimeout(150);
  await win(app);
  await page.reload();
  await expect(app.id("streak")).toHaveText("5");
  await expect(app.id("best-streak")).toHaveText("9");
  await app.reveal("settings");
  await app.button("清除成绩").click();
  await page.reload();
  await expect(app.id("best-streak")).toHaveText("0");
});

const refuse = `() => { throw new DOMException("no") }`;
for (const [trouble, script] of Object.entries({
  damaged: `localStorage["${SCORES}"] = '{"version":2,"record":';  localStorage["niu24.preferences"] = "[null]"`,
  full: `Storage.prototype.setItem = ${refuse}`,
  blocked: `Object.defineProperty(window, "localStorage", { get: ${refuse} })`,
})) {
  test(`${trouble} storage leaves the game playable`, async ({ app, page }) => {
    await page.addInitScript(script);
    await win(app);
    await expect(app.id("streak")).toHaveText("1");
    await expect(app.id("error")).toContainText(trouble === "damaged" ? "set aside" : "cannot be saved");
  });
}

test("data from a newer version is left untouched", async ({ app, page }) => {
  const newer = '{"version":3,"streak":{"now":7}}';
  await page.addInitScript(([key, json]) => (localStorage[key] ??= json), [SCORES, newer]);
  await win(app);
  await expect(app.id("error")).toContainText("A newer version");
  expect(await page.evaluate((key) => localStorage[key], SCORES)).toBe(newer);
});

test("a worksheet's link gives the same sheet, which prints on two pages", async ({ app, page }) => {
  await app.open("#/24/worksheet?level=hard");
  await expect(app.id("puzzle")).toHaveCount(20);
  const puzzles = await app.id("puzzle").allTextContents();
  await page.reload();
  await expect(app.id("puzzle")).toHaveText(puzzles);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  await app.open("#/24/worksheet?n=2");
  await expect(app.id("error")).toContainText("only 5 hands");
});

test("a worksheet's seed keeps its puzzles from release to release", async ({ app, page }) => {
  await app.open("#/24/worksheet?level=medium&count=3&seed=1");
  await expect(page.locator(".answers li")).toHaveText([
    "(4 + 4) × (9 − 6) = 24",
    "(12 − 6) × 2 + 12 = 24",
    "(12 − 3 − 7) × 12 = 24",
  ]);
});
