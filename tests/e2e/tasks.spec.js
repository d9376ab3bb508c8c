// Whole tasks on a phone, from the home address and with no link in between.
import { PHONE, expect, test } from "./support/app.js";
import { merge, solution, winByTapping, winByTyping } from "./support/player.js";

test.use(PHONE);

async function start(app, ...tabs) {
  await app.open("");
  await app.goTo(...tabs);
}

const key = (app, rank) => app.page.locator(`[data-testid=key][data-rank="${rank}"]`);

for (const [slowdown, wins] of [
  [1, 10],
  [6, 4],
]) {
  test(`${wins} wins in a row, with the processor slowed ${slowdown} times`, async ({ app, page }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await start(app, "24", "Play");
    for (let won = 1; won <= wins; won++) {
      await (won % 2 ? winByTapping : winByTyping)(app);
      await expect(app.id("streak")).toHaveText(String(won));
      await app.next();
      await expect(app.id("answer-input")).toHaveValue("");
    }
    await expect(app.id("best-streak")).toHaveText(String(wins));

    await app.button("Hint").tap();
    await app.id("deal").scrollIntoViewIfNeeded();
    const [tapDeal, entries] = [await app.spotOf(app.id("deal")), await page.evaluate(() => history.length)];
    for (let taps = 0; taps < 15; taps++) await tapDeal();
    await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 15);
    await winByTapping(app);
  });
}

test("dealing goes on when the browser refuses addresses, and the address catches up", async ({
  app,
  page,
}) => {
  await start(app, "24", "Play");
  await solution(app);
  const first = app.param("cards");
  await page.evaluate(() => (history.pushState = () => {}));
  await app.id("deal").tap();
  await app.button("Hint").tap();
  await expect(app.id("hints")).toBeVisible();
  expect(app.param("cards")).toBe(first);
  await page.evaluate(() => delete history.pushState);
  await expect.poll(() => app.param("cards")).not.toBe(first);
  await winByTyping(app);
});

test("after a win, the level, the options and Back all leave a game to play", async ({ app, page }) => {
  await start(app, "24", "Play");
  await winByTyping(app);
  await page.getByLabel("Level").selectOption("Hard");
  await winByTyping(app);
  await page.goBack();
  await expect(page.getByLabel("Level")).toHaveValue("Any level");
  await app.id("deal").tap();
  await solution(app);
  await page.getByLabel("Level").selectOption("Easy");
  await winByTapping(app);
  await expect(app.id("streak")).toHaveText("3");
});

test("a game chosen during a streak starts at once, and costs nothing", async ({ app, page }) => {
  await start(app, "24", "Play");
  await winByTyping(app);
  await app.next();
  await solution(app);
  await app.choose("Make 10");
  await expect(page.getByRole("heading", { name: "Make 10" })).toBeVisible();
  await expect(app.id("streak")).toHaveText("1");
});

test("a double tap on Next does not skip the hand that it brings", async ({ app }) => {
  await start(app, "24", "Play");
  await winByTyping(app);
  await app.page.waitForTimeout(450);
  await app.id("deal").dblclick();
  await winByTyping(app);
  await expect(app.id("streak")).toHaveText("2");
});

test("typing replaces a finished hand, and adds to a refused one", async ({ app, page }) => {
  await app.openSolve();
  const field = app.id("cards-input");
  await app.showField(field);
  await field.blur();
  for (const [keys, text] of [
    ["3 3 8 8", "3 3 8 8"],
    ["5 5 5 Z", "5 5 5 Z"],
    ["?", "5 5 5 Z?"],
  ]) {
    await field.tap();
    await page.keyboard.type(keys);
    await expect(field).toHaveValue(text);
    await field.blur();
    // Any sooner, the browser takes the taps for a double or triple one, which selects the text.
    await page.waitForTimeout(600);
  }
});

test("a game outlasts Back and a reload midway, and scores once", async ({ app, page }) => {
  await start(app, "24", "Play");
  const [first, ...rest] = (await solution(app)).merges;
  await merge(app, first);
  await app.type(app.id("answer-input"), "(1+");
  await page.goBack();
  await expect(app.id("verdict")).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(app.id("pile")).toHaveCount(3);
  await expect(app.id("answer-input")).toHaveValue("(1+");
  for (const next of rest) await merge(app, next);
  await page.reload();
  await expect(app.id("answer-result")).toHaveAttribute("data-state", "right");
  await app.id("deal").dblclick();
  await solution(app);
  await expect(app.id("streak")).toHaveText("1");
});

test("two tabs add to one score and erase nothing", async ({ app, context, drive }) => {
  const other = drive(await context.newPage());
  await start(app, "24", "Play");
  await start(other, "24", "Play");
  await winByTyping(app);
  await winByTyping(other);
  await expect(app.id("streak")).toHaveText("2");
  const bestTime = await app.id("best-time").textContent();
  await other.id("deal").tap();
  await other.button("Hint").tap();
  await app.page.reload();
  for (const tab of [app, other]) {
    await expect(tab.page.locator(".scores dd")).toHaveText(["0", "2", bestTime]);
  }
  await app.reveal("settings");
  await app.button("Clear scores").tap();
  await expect(other.id("best-streak")).toHaveText("0");
  await app.button("Restore scores").tap();
  await expect(other.id("best-streak")).toHaveText("2");
});

test("hands are picked by taps at fixed spots, and Back undoes a whole hand", async ({ app, page }) => {
  await app.openSolve();
  await app.id("pick").tap();
  const tap = {};
  for (const rank of [2, 3, 8, 11, 12, 13]) tap[rank] = await app.spotOf(key(app, rank));
  for (const [ranks, text] of [
    [[13, 12, 2, 2], "K Q 2 2"],
    [[11, 11, 11, 11], "J J J J"],
    [[3, 3, 8, 8], "3 3 8 8"],
  ]) {
    for (const rank of ranks.slice(0, 3)) await tap[rank]();
    await expect(page.getByText("Pick 1 more card")).toBeVisible();
    await expect(app.id("verdict")).toHaveCount(0);
    await tap[ranks[3]]();
    await expect(app.id("cards-input")).toHaveValue(text);
    await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
  }
  await page.goBack();
  await expect(app.id("cards-input")).toHaveValue("J J J J");

  await app.goTo("Dou Niu");
  await expect(key(app, 2)).toBeVisible();
  const taps = await Promise.all([2, 3, 5, 9, 10].map((rank) => app.spotOf(key(app, rank))));
  for (const next of taps) await next();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "niu9");
});

test("a hand whose answers were shown on Solve is played in view", async ({ app }) => {
  await app.openSolve();
  await app.enter("cards-input", "2、4、8和10");
  await app.id("try").tap();
  await expect(app.id("pile").first()).toBeInViewport({ ratio: 0.9 });

  await app.enter("answer-input", "2加4得6，6加8等于14，14加10等于24。");
  await expect(app.id("answer-result")).toHaveAttribute("data-state", "right");
  await app.goTo("Solve");
  await expect(app.id("cards-input")).toHaveValue("2、4、8和10");
});

test("keys typed one by one during a count and a run all arrive", async ({ app, page }) => {
  await start(app, "Odds");
  await app.unfold("Game settings");
  // The count for 24 is over before the typing is.
  await app.enter(page.getByLabel("Target"), "9973");
  await app.enter(page.getByLabel("Highest card"), "20");
  await app.enter(page.getByLabel("Cards in a hand"), "10");
  await expect(app.button("Stop")).toBeVisible();
  await app.type(page.getByLabel("Target"), "100", 250);
  await expect(page.getByLabel("Target")).toHaveValue("100");
  await expect(app.button("Stop")).toBeVisible();

  await app.link("Dou Niu odds").click();
  await app.unfold("Run settings");
  await app.enter(page.getByRole("textbox", { name: "Trials" }), "1e12");
  await app.id("start").tap();
  await app.type(page.getByLabel("Seed"), "2468", 250);
  await app.reaches("running");
  await page.keyboard.press("Enter");
  await expect.poll(() => app.param("seed")).toBe("2468");
});

for (const press of ["tap", "slow click"]) {
  test(`a ${press} on Start applies the target being typed, and starts`, async ({ app, page }) => {
    await start(app, "Odds");
    await expect(app.outcome("solvable")).toHaveAttribute("data-exact");
    await app.unfold("Game settings");
    await app.type(page.getByLabel("Target"), "36");
    await (press === "tap" ? app.id("start").tap() : app.id("start").click({ delay: 400 }));
    await expect(app.outcome("solvable")).toHaveAttribute("data-exact", "21348/28561");
    await expect.poll(app.trials).toBeGreaterThan(0);
  });
}

test("a message stands at its field, in view, and an impossible deal can be mended", async ({
  app,
  page,
}) => {
  await start(app, "Odds");
  await app.unfold("Game settings");
  await page.getByLabel("Decks").selectOption("One deck");
  await app.enter(page.getByLabel("Cards in a hand"), "5");
  await app.enter(page.getByLabel("Highest card"), "1");
  await expect(app.id("error")).toContainText("There are only 4 cards, so 5 cannot be dealt");
  await expect(app.id("error")).toBeInViewport();
  await expect(page.getByLabel("Highest card")).toBeFocused();
  await app.enter(page.getByLabel("Highest card"), "13");

  await app.id("language").selectOption("zh");
  await app.unfold("模拟设置");
  await page.getByLabel("随机种子").evaluate((input) => input.scrollIntoView(false));
  await app.enter(page.getByLabel("随机种子"), "-1");
  await expect(app.id("error")).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByLabel("随机种子")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByLabel("随机种子")).toHaveAccessibleDescription(
    /^随机种子应为 0 到 [\d,]+ 的整数。$/,
  );
});

test("seats are typed one after another, and are there on coming back", async ({ app, page }) => {
  await start(app, "Dou Niu", "Table");
  await app.compareCards();
  await app.id("clear").tap();
  const hands = ["2 3 5 9 10", "A A 8 4 2", "7 7 8 8 9", "2 3 6 6 10"];
  for (const [seat, hand] of hands.entries()) {
    await app.type(app.id("cards-input"), hand);
    await (seat % 2
      ? app
          .id("seat")
          .nth((seat + 1) % 4)
          .getByRole("button")
          .last()
          .tap()
      : page.keyboard.press("Enter"));
  }
  const named = ["Niu 9", "Niu 6", "No niu", "No niu"];
  await expect(app.id("seat-category")).toHaveText(named);
  await expect(app.id("cards-input")).toHaveValue(hands[0]);
  await page.getByLabel("Seats").selectOption("2 seats");
  await app.goTo("Dou Niu");
  await page.reload();
  await app.goTo("Table");
  await app.compareCards();
  await page.getByLabel("Seats").selectOption("4 seats");
  await expect(app.id("seat-category")).toHaveText(named);
});

test("the rules and the level are there in the other game's wake and on the next visit", async ({
  app,
  page,
  context,
  drive,
}) => {
  await app.openSolve();
  await app.unfold("Game settings");
  await app.enter(page.getByLabel("Target"), "36");
  await page.goBack();
  await expect(page.getByLabel("Target")).toHaveValue("24");
  await page.goForward();
  await app.goTo("Dou Niu");
  await app.goTo("24");
  await expect(app.id("verdict")).toContainText("36");
  await app.goTo("Play");
  await page.getByLabel("Level").selectOption("Hard");
  await app.id("language").selectOption("zh");
  await page.goBack();
  await expect(app.id("deal")).toHaveText("跳过");

  const later = drive(await context.newPage());
  await start(later, "24 点", "练习");
  await expect(later.page.getByRole("heading", { name: "算出 36" })).toBeVisible();
  await expect(later.page.getByLabel("难度")).toHaveValue("困难");
  await later.goTo("练习卷");
  await expect.poll(() => later.param("lang")).toBe("zh");
});

test("a list is turned, a hand opened, and Back finds the same row", async ({ app, page }) => {
  await start(app, "Odds");
  await app.link("See a list of every hand").tap();
  const rows = page.locator("tbody a");
  for (let turns = 0; turns < 3; turns++) {
    await app.button("Next page").tap();
    await expect(rows.first()).toBeInViewport();
  }
  const hand = await rows.nth(30).textContent();
  await rows.nth(30).tap();
  await expect(app.id("verdict")).toBeInViewport();
  await page.goBack();
  await expect(page.getByText("151–200 of 1,820")).toBeVisible();
  await expect(rows.nth(30)).toHaveText(hand);
  await expect(rows.nth(30)).toBeInViewport();
});

test("a panic is owned up to in both languages, and the reload loses nothing", async ({ page, site }) => {
  await page.goto(site.url);
  for (const name of ["24", "Play"]) await page.getByRole("link", { name, exact: true }).tap();
  await page.getByTestId("type").tap();
  await page.getByTestId("answer-input").pressSequentially("(1+");
  const address = page.url();
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("a fault in the page");
    };
  });
  await page.getByRole("button", { name: "Hint" }).tap();
  await expect(page.getByTestId("error")).toContainText(/Something went wrong.*页面出错了/s);
  await page.getByRole("button", { name: "Reload" }).tap();
  await expect(page.getByTestId("hints")).toBeVisible();
  await expect(page.getByTestId("answer-input")).toHaveValue("(1+");
  expect(page.url()).toBe(address);
});
