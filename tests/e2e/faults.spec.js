// Ordinary steps after which a result could be wrong or lost. Only what a person sees is checked.
import { PHONE, expect, test } from "./support/app.js";
import { winByTyping } from "./support/player.js";

test.use(PHONE);

const NINE = [1, 9, 10, 4, 5];
const FIVE = [1, 2, 7, 3, 2];
const THREE = [1, 9, 10, 6, 7];

/** Waits first, so that the tap is not taken for half of a double tap. */
async function tap(control) {
  await control.page().waitForTimeout(450);
  await control.tap();
}

async function addPlayers(app, ...names) {
  await app.open("#/niu/score");
  for (const name of names) await app.enter("new-name", name);
}

async function expectBook(app, rounds, totals) {
  await expect(app.id("total")).toHaveText(totals);
  await expect(app.id("round")).toHaveCount(rounds);
}

async function enterCards(app, ...hands) {
  await app.lookUp();
  await app.pick(hands.flat());
}

test("rounds by cards follow the bank, also after Back", async ({ app, page }) => {
  await addPlayers(app, "Ann", "Bo", "Cy");
  await page
    .getByRole("combobox", { name: "Who is the banker", exact: true })
    .selectOption("Moves on each round");
  await tap(app.id("start-scoring"));
  await tap(app.id("by-cards"));
  await enterCards(app, NINE, FIVE, THREE);
  await expectBook(app, 1, ["+4", "−2", "−2"]);
  await app.goTo("Hand");
  await page.goBack();
  await tap(app.id("next-round"));
  await enterCards(app, FIVE, THREE, NINE);
  await expectBook(app, 2, ["+5", "−5", "0"]);
});

test("a round by cards takes the bank and the stakes that were set", async ({ app, page }) => {
  await addPlayers(app, "Ann", "Bo");
  await page.getByRole("checkbox", { name: /stakes/i }).check();
  await tap(app.id("start-scoring"));
  await tap(app.id("by-cards"));
  await enterCards(app, NINE);
  await tap(app.id("player").getByRole("button", { name: "Bo is the banker" }));
  await app.stake(1, 3);
  await app.stake(0, 2);
  await enterCards(app, FIVE);
  await expectBook(app, 1, ["+12", "−12"]);
});

test("changing a card corrects its round, and an undone one is entered anew", async ({ app, page }) => {
  await addPlayers(app, "Ann", "Bo");
  await tap(app.id("start-scoring"));
  await tap(app.id("by-cards"));
  await enterCards(app, NINE, FIVE);
  await expectBook(app, 1, ["+2", "−2"]);
  await tap(app.button("Correct last"));
  await tap(app.id("player").nth(1).getByRole("button").nth(1));
  await enterCards(app, [1, 2, 7, 3, 7]);
  await page.reload();
  await tap(app.button("Save"));
  await expectBook(app, 1, ["−3", "+3"]);

  await tap(app.button("Undo: Round 1"));
  await expectBook(app, 0, ["0", "0"]);
  await enterCards(app, NINE, THREE);
  await expectBook(app, 1, ["+2", "−2"]);
});

test("a hand that is typed after the last seat is not joined to it", async ({ app, page }) => {
  await app.open(`#/niu/table?seats=${NINE};`);
  await app.type(app.id("cards-input"), "A 2 7 3 2");
  await page.keyboard.press("Enter");
  await expect(app.id("points")).toHaveText(["+2", "−2"]);
  await page.keyboard.type("A 2 7 3 7\n");
  await expect(app.id("points")).toHaveText(["−3", "+3"]);
});

test("a name that will not do is said, and two names can be swapped", async ({ app }) => {
  await addPlayers(app, "Ann", "Bo");
  for (const [name, cause] of [
    ["bo", /has this name/],
    ["x".repeat(41), /40/],
  ]) {
    await app.id("name").first().fill(name);
    await tap(app.id("start-scoring"));
    await expect(app.id("error")).toContainText(cause);
  }
  await app.enter(app.id("name").first(), "Bo");
  await app.enter(app.id("name").last(), "Ann");
  await expect(app.id("error")).toHaveCount(0);
  await tap(app.id("start-scoring"));
  await expect(app.id("player")).toContainText(["Bo", "Ann"]);
});

test("on a phone that lies on its side, the keys leave the players in view", async ({ app, page }) => {
  await addPlayers(app, "Ann", "Bo", "Cy", "Di");
  await page.setViewportSize({ width: 640, height: 360 });
  await tap(app.id("start-scoring"));
  await app.lookUp();
  for (const hand of ["niu1", "niu2", "niu3"]) {
    await app.call(hand);
    const row = await page.locator(".row[aria-pressed=true]").boundingBox();
    const dock = await page.locator(".dock").boundingBox();
    expect(row.y).toBeGreaterThanOrEqual(0);
    expect(row.x + row.width <= dock.x + 1 || row.y + row.height <= dock.y + 1).toBe(true);
  }
});

test("a finished round outlasts abandoned ones, so a friend's reply finds its result", async ({ app }) => {
  const link = (seed) => `#/24/round?target=24&count=2&seed=${seed}`;
  async function start(seed) {
    await app.open(link(seed));
    await tap(app.id("start-round"));
    await expect(app.id("pile")).toHaveCount(4);
  }
  for (let seed = 11; seed <= 17; seed++) await start(seed);
  await start(7);
  await winByTyping(app);
  await app.next();
  await expect(app.id("stake")).toHaveText("2 / 2");
  await app.next();
  await expect(app.id("round-result")).toContainText("1 of 2");
  await start(18);

  await app.open(`${link(7)}&rival=2,30000`);
  await expect(app.id("round-result")).toContainText("1 of 2");
  await expect(app.id("rival")).toContainText("Your friend did better");
  await app.open(link(18));
  await expect(app.id("stake")).toHaveText("1 / 2");
});

test("two runs of the same rules differ is only luck, however far apart they are", async ({ app }) => {
  const pin = encodeURIComponent("target=24&seed=3766566215&trials=100000");
  await app.open(`#/24/odds?target=24&seed=3523909585&trials=100000&pace=max&run=1&pin=${pin}`);
  await app.reaches("done");
  await expect(app.id("comparison")).toContainText("is only luck");
  await expect(app.id("comparison")).toHaveAttribute("data-state", "open");
});

for (const [trials, state] of [
  [100, "open"],
  [1_000_000, "differ"],
]) {
  test(`40 and 52 cards are ${state === "open" ? "not yet " : ""}told apart after ${trials} trials`, async ({
    app,
  }) => {
    await app.open(`#/niu/odds?seed=1&trials=${trials}&pace=max&run=1`);
    await app.reaches("done");
    await tap(app.button("Pin to compare"));
    await tap(app.id("compare"));
    await expect(app.id("comparison")).toBeVisible();
    await app.reaches("done");
    await expect(app.id("comparison")).toHaveAttribute("data-state", state);
  });
}

/** Presses Print, and gives what the page held at the moment that it called for the printer. */
async function print(app) {
  await app.page.evaluate(() => {
    window.print = () => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      window.printed = {
        page: document.body.innerHTML,
        puzzles: all("[data-testid=puzzle]").map((it) => it.textContent),
        run: { ...all("[data-testid=simulation]")[0]?.dataset },
      };
    };
  });
  await app.button("Print").tap();
  return (await app.page.waitForFunction(() => window.printed)).jsonValue();
}

test("Print during a run gives its chart, and a link to the same figures", async ({
  app,
  page,
  context,
  drive,
}) => {
  await app.open("#/24/odds?target=24&seed=5&trials=1000000000000&run=1");
  await expect.poll(app.trials).toBeGreaterThan(2);
  await app.openDialog("save");
  const printed = await print(app);
  expect(printed.run.state).toBe("paused");
  const hits = await app.hits();

  // Paper shows the page as it was then, in the styles for print.
  await page.emulateMedia({ media: "print" });
  await page.evaluate((html) => {
    document.body.replaceWith(Object.assign(document.createElement("body"), { innerHTML: html }));
  }, printed.page);
  await expect(page.locator("svg:visible", { hasText: "Trials" })).toHaveCount(1);
  const link = (await page.locator("body").innerText()).match(/#\/24\/odds\S+/)[0];
  expect(new URLSearchParams(link.split("?")[1]).get("trials")).toBe(printed.run.trials);

  const reader = drive(await context.newPage());
  await reader.open(`${link}&pace=max&run=1`);
  await reader.reaches("done");
  expect(await reader.hits()).toEqual(hits);
});

test("Print takes the number of puzzles that is typed but not entered", async ({ app, page }) => {
  await app.open("#/24/worksheet");
  await expect(app.id("puzzle")).toHaveCount(20);
  await app.type(page.getByLabel("Puzzles"), "6");
  expect((await print(app)).puzzles).toHaveLength(6);
});

test("Print waits for the puzzles of a target that was just typed", async ({ app, page }) => {
  await app.open("#/24/worksheet");
  await expect(app.id("puzzle")).toHaveCount(20);
  await app.unfold("Game settings");
  await app.type(page.getByLabel("Target"), "36");
  expect((await print(app)).puzzles).toEqual(Array(20).fill(expect.stringContaining("= 36")));
});

test("Save as CSV waits for the hands of a target that was just typed", async ({ app, page }) => {
  await app.open("#/24/hands");
  await expect(app.id("hand-count")).toContainText("1,820");
  await app.unfold("Game settings");
  await app.type(page.getByLabel("Target"), "4");
  const rows = String(await app.download(app.button("Save as CSV")))
    .trim()
    .split("\r\n");
  expect(rows).toHaveLength(1 + 1820);
  // Four ones, which come in one order only, make 4 but not 24.
  expect(rows[1]).toMatch(/^1 1 1 1,1,1,/);
});

test("a jack and a king that count 10 are drawn as cards, even where the deal is of tiles", async ({
  app,
  page,
}) => {
  await app.open("#/24?cards=11,13,2,2&faces=ten&ranks=20");
  for (const name of [/^jack/i, /^king/i]) {
    await expect(page.getByRole("listitem").filter({ has: page.getByRole("img", { name }) })).toContainText(
      "10",
    );
  }
  await expect(page.getByRole("listitem").filter({ hasText: /^1[13]$/ })).toHaveCount(0);
  await expect(app.id("verdict")).toContainText("Makes 24");

  await app.open("#/24?cards=11,13,2,2&ranks=20");
  await expect(page.getByRole("listitem").filter({ hasText: /^1[13]$/ })).toHaveText(["11", "13"]);
});

test("the page tells the browser not to translate it, in either language", async ({ app, page }) => {
  for (const lang of ["en", "zh"]) {
    await app.open(`#/24?cards=1,1,1,1&lang=${lang}`);
    await expect(app.id("verdict")).toHaveJSProperty("translate", false);
    await expect(page.locator("html")).toHaveAttribute("translate", "no");
    await expect(page.locator("meta[name=google]")).toHaveAttribute("content", "notranslate");
  }
});

test("a name that was typed and deleted does not cover the book after a reload", async ({ app, page }) => {
  await addPlayers(app, "Ann", "Bo");
  await app.type(app.id("new-name"), "C");
  await page.keyboard.press("Backspace");
  await tap(app.id("start-scoring"));
  await expect(app.id("player")).toHaveCount(2);
  await page.reload();
  await expect(app.id("player")).toHaveCount(2);
  await expect(page.getByText("Who is playing?")).toHaveCount(0);
});
