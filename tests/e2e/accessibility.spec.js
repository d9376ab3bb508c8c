import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}-1.json`, "utf8");
const STORED = {
  "book.1": fixture("book"),
  rounds: fixture("rounds"),
  mistakes: fixture("mistakes"),
  paces: fixture("paces"),
};
const RUN = "seed=1&trials=10000&pace=max&run=1";
/** Each screen, and what shows that it is complete. */
const SCREENS = {
  "?": "[data-state$=solvable]",
  "24?cards=3,3,8,8": "[data-testid=solution]",
  "24?cards=1,2,3,4,5,6,7,8,250,999&target=x": "[data-testid=solution]",
  "24/play?cards=3,3,8,8&unsolvable=1": "[data-testid=pile]",
  "24/play?pile=tiles&use=any&steps=whole&target=random": "[data-testid=pile]",
  "24/round?target=24": "[data-testid=new-round]",
  "24/progress?": "[data-testid=pace]",
  "24/duel?players=4": "[data-testid=start]",
  "24/class?seed=1&teams=8&seconds=60&hand=2": "[data-testid=pile]",
  "24/round?target=24&count=10&seed=7": "[data-testid=pile]",
  "24/mistakes?target=24": "[data-testid=mistake]",
  "24/worksheet?seed=1": "[data-testid=puzzle]",
  [`24/odds?n=8&${RUN}`]: "[data-testid=ending]",
  "niu/odds?hide=1&guess=10&present=1": "[data-testid=chart]",
  [`niu/ask?total=down&by=20&deals=30&${RUN}`]: "[data-testid=totals-chart]",
  [`24/ask?outcome=solvable&cards=3,8&${RUN}`]: "[data-testid=ending]",
  "lessons?lesson=2&step=4&shown=1&choice=1": "[data-testid=choice]",
  "24/hands?n=5&sort=expressions&desc=1": "tbody tr",
  "niu?rules=standard&cards=K,Q,10,4,3": "[data-testid=beats]",
  [`niu/odds?rules=standard&cards=KS,QH,3D,7C&${RUN}`]: "[data-state=done]",
  [`niu/table?rules=standard&seats=K,Q,J,3,5;K,Q,J,2,6;2S,2H;;9S,9H,9D,9C,AS;4S&${RUN}`]: "[data-state=done]",
  "niu?rules=gnau&jokers=wild&cards=joker,A,K,3": "[data-testid=bank-advice]",
  "niu/table?rules=standard&jokers=ten&seats=K,Q,J,3,5;K,Q,J,2,6": "[data-testid=suit-question]",
  "niu/practice?rules=cantonese&cards=7,7,7,2,5&call=none": "[data-testid=answer-result]",
  "niu/score?book=1": "[data-testid=round]",
  "settings?": "[data-testid=backup]",
};

/** Opens everything that unfolds. */
async function unfoldAll(page) {
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  const closed = page.locator(".felt > .buttons [aria-pressed=false], [data-testid=solution] > button");
  for (const button of (await closed.all()).slice(0, 2).reverse()) await button.click();
}

// The two kinds of Chinese take the same room, so they take turns.
for (const [place, [screen, ready]] of Object.entries(SCREENS).entries()) {
  for (const lang of ["en", place % 2 ? "zh" : "zh-Hant"]) {
    test(`${screen} in ${lang} is accessible in both themes, and fits`, async ({ app, page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.addInitScript(
        (all) => Object.entries(all).forEach(([key, json]) => (localStorage[`niu24.${key}`] = json)),
        STORED,
      );
      await app.open(`#/${screen}&lang=${lang}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${lang}`));
      await unfoldAll(page);
      for (const [colorScheme, width] of [
        ["light", 1280],
        ["dark", 360],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map((it) => `${it.id}: ${it.nodes[0].html}`)).toEqual([]);
      }
      // 640 is a desktop at 200% zoom.
      for (const width of [360, 640]) {
        await page.setViewportSize({ width, height: 400 });
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        const small = await page
          .locator("button:not(.skip), select, input[type=text], nav a")
          .evaluateAll((all) =>
            all
              .filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44)
              .map((it) => it.outerHTML),
          );
        expect(small).toEqual([]);
      }
    });
  }
}

for (const [width, fontSize] of [
  [320, 16],
  [360, 22],
]) {
  test(`the pages of 24 fit ${width} pixels with text of ${fontSize}`, async ({ app, page }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    await page.setViewportSize({ width, height: 640 });
    for (const [screen, ready] of [
      ["", "[data-testid=niu-result]"],
      ["24", "[data-state$=solvable]"],
      ["24/play", "[data-testid=pile]"],
      ["24/round", "[data-testid=daily]"],
      ["24/hands", "tbody tr"],
    ]) {
      await app.open(`#/${screen}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
    }
  });
}

test("the rules, the guide, the players and a dialog open accessibly", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 360, height: 640 });
  const check = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map((it) => `${it.id}: ${it.nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  };
  await app.open("#/niu?rules=gnau&jokers=wild");
  await app.button("How to play").click();
  await check();
  await app.id("rules").click();
  await app.unfold("Change single rules");
  await check();
  await app.goTo("Table");
  await app.enter("new-name", "A very long name, and then some more of it".slice(0, 40));
  await check();
  await app.goTo("Odds");
  for (const name of ["share", "games", "save"]) {
    await app.openDialog(name);
    await check();
    await page.keyboard.press("Escape");
    await expect(app.id(name)).toBeFocused();
  }
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the language follows it, a choice is remembered, and a link wins", async ({ app, page }) => {
    await app.open("#/24?cards=3S,3H,8D,8C");
    await expect(app.id("deal")).toHaveText("发牌");
    await expect(page.getByRole("img", { name: "红桃3" })).toBeVisible();
    await app.id("language").selectOption("en");
    await app.open("#/niu");
    await page.reload();
    await expect(app.id("deal")).toHaveText("Deal");
    await app.open("#/niu?lang=zh");
    await expect(app.id("deal")).toHaveText("发牌");
  });
});

test("the first Tab offers to skip to the content", async ({ app, page }) => {
  await app.open("#/24?cards=3,3,8,8");
  await expect(app.id("solution")).toBeVisible();
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(app.id("games")).toBeFocused();
});

test("a running simulation changes no live region", async ({ app, page }) => {
  await app.open("#/niu/odds?trials=1000000000000&pace=max&run=1");
  await expect.poll(app.trials).toBeGreaterThan(10);
  const spoken = () => page.locator("[role=status], [role=alert], [aria-live=polite]").allTextContents();
  const [before, trials] = [await spoken(), await app.trials()];
  await expect.poll(app.trials).toBeGreaterThan(2 * trials);
  expect(await spoken()).toEqual(before);
  await app.button("Pause").click();
  await expect.poll(spoken).toContainEqual(expect.stringMatching(/^Niu ten: /));
});
