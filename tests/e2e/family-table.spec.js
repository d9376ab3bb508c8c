// An evening of Dou Niu round one small phone, from the home address.
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

async function start(app, ...tabs) {
  await app.open("");
  await app.goTo("Dou Niu", ...tabs);
}

const inView = (locator) => expect(locator).toBeInViewport({ ratio: 1 });
const numbers = async (locator) =>
  (await locator.allTextContents()).map((it) => Number(it.replace("−", "-")));

/** Taps where each key was before the first tap, as a quick finger does. */
async function tapBlind(app, ranks) {
  const spots = await Promise.all(ranks.map((rank) => app.spotOf(app.page.locator(`[data-rank="${rank}"]`))));
  for (const tap of spots) await tap();
}

test("five taps name a hand in view, and four give advice on the bank", async ({ app, page }) => {
  await start(app);
  await expect(app.id("rules")).toContainText("40 cards, no J Q K");
  await tapBlind(app, [13, 4, 6, 9]);
  await expect(app.id("rules")).toContainText("Switched to 52 cards");
  await expect(app.id("bank-advice")).toHaveText("Take the bank");
  await inView(app.id("bank-advice"));
  await page.getByLabel("Opponents").selectOption("1 other");
  await expect(app.id("bank-advice")).toHaveAttribute("data-advice", "even");
  await tapBlind(app, [9, 2]);
  await expect(app.id("niu-result")).toHaveText("Niu eight×2");
  await inView(app.id("niu-result"));
  await expect(page.locator(".hand path")).toHaveCount(0);

  await app.button("Next hand").tap();
  await tapBlind(app, [13, 13, 12, 5, 5]);
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "niu10");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a Gnau player finds their rules, jokers and guide", async ({ app, page }) => {
  await start(app);
  await app.id("rules").tap();
  await page.getByLabel("Jokers").selectOption("Wild jokers");
  await page.locator("[data-rules=gnau]").dblclick();
  await app.pick([3, 6, 8, 4, 8]);
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "pair");
  await inView(page.getByText("The 6 counts as 3"));
  await app.button("Next hand").tap();
  await app.pick(["joker", 4, 7, 2, 8]);
  await inView(page.getByText("The joker counts"));
});

test("an ace is asked about where it could be tonku, and the guide shows each special hand", async ({
  app,
}) => {
  await app.open("#/niu?rules=gnau");
  await app.enter("cards-input", "K Q 10 J A");
  await app.button("ace of spades").tap();
  await expect(app.id("niu-result")).toHaveAttribute("data-category", "tonku");
  await app.button("How to play").tap();
  const shown = app.id("how-to-play").locator("figure");
  expect((await shown.evaluateAll((all) => all.map((it) => it.dataset.category))).slice(-3)).toEqual([
    "five-face",
    "tonku",
    "pair",
  ]);
});

test("six real hands go in without a key moving", async ({ app, page }) => {
  await start(app, "Table");
  await app.compareCards();
  await page.getByLabel("Seats").selectOption("6 seats");
  await app.button("Seat 3 is the banker").tap();
  const hands = [
    [13, 13, 12, 5, 5],
    [1, 1, 2, 2, 9],
    [13, 12, 11, 3, 5],
    [13, 12, 11, 2, 6],
    [10, 10, 10, 4, 5],
    [7, 7, 6, 3, 9],
  ];
  await tapBlind(app, hands.flat());
  await expect(app.id("suit-question")).toContainText("Seat 4: which suit is the K?");
  await app.button("king of spades").dblclick();
  await expect(app.id("points")).toHaveText(["+3", "−2", "−3", "+2", "+2", "−2"]);
  for (const part of [...(await app.id("seat").all()), app.id("summary"), app.id("deal")]) await inView(part);
  await app.lookUp();
  await app.id("change-suit").tap();
  await expect(app.id("suit-question")).toContainText("Seat 4: which suit is the K?");
});

test("ten seats scroll under keys that stay where they are", async ({ app, page }) => {
  await app.open("#/niu/table?rules=standard&seats=;;;;;;;;;");
  const ranks = Array.from({ length: 49 }, (_, place) => 1 + (place % 13));
  await tapBlind(app, ranks);
  await expect.poll(() => app.param("seats").split(/[,;]/).length).toBe(49);
  await inView(app.id("seat").last());
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

const NAMES = ["奶奶", "Tom", "=1+1", "<b>Mei</b>", "阿强", 'A, "B"'];
/** Each player's niu, with 0 for none. A half puts a player above the banker's equal hand. */
const ROUNDS = [
  [7, 0, 10, 3, 9, 1],
  [0, 4, 2, 8, 0, 10],
  [5, 0, 5.5, 6, 7, 0],
  [1, 2, 3, 9, 9.5, 0],
  [0, 0, 8, 10, 6, 2],
  [3, 7, 0, 1, 8, 4],
  [0.5, 0, 9, 0, 2, 6],
  [10, 10.5, 1, 5, 0, 7],
  [2, 6, 0, 8, 3, 9],
  [4, 1, 7, 2, 0, 5],
];
const hand = (niu) => (niu < 1 ? "none" : `niu${Math.floor(niu)}`);

/** Worked out apart from the app. */
function totalsOf(rounds) {
  const totals = NAMES.map(() => 0);
  rounds.forEach((nius, round) => {
    const banker = round % 6;
    nius.forEach((niu, player) => {
      const best = Math.floor(Math.max(niu, nius[banker]));
      const gain = Math.sign(niu - nius[banker]) * (best === 10 ? 3 : best >= 7 ? 2 : 1);
      totals[player] += gain;
      totals[banker] -= gain;
    });
  });
  return totals;
}

test("ten rounds for six, with ties, a correction, a reload and a second tab", async ({
  app,
  page,
  context,
  drive,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await start(app, "Table");
  for (const name of NAMES) {
    await app.type(app.id("new-name"), name);
    await app.button("Add").dblclick();
  }
  await page
    .getByRole("combobox", { name: "Who is the banker", exact: true })
    .selectOption("Moves on each round");
  await app.id("start-scoring").tap();

  await context.addInitScript(() =>
    addEventListener("click", () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1)),
  );
  await page.reload();
  for (const [round, nius] of ROUNDS.entries()) {
    const banker = round % 6;
    await expect(app.id("prompt")).toContainText(`Round ${round + 1}`);
    await expect(app.button(`${NAMES[banker]} is the banker`)).toHaveAttribute("aria-pressed", "true");
    const entered = round === 4 ? nius.with(2, 1) : nius;
    await app.call(...entered.slice(0, 3).map(hand));
    if (round === 5) await page.reload();
    await app.call(...entered.slice(3).map(hand));
    for (const [player, niu] of nius.entries()) {
      if (player === banker || hand(niu) !== hand(nius[banker])) continue;
      await app.lookUp();
      await app
        .id("tie")
        .getByRole("button", { name: NAMES[niu > nius[banker] ? player : banker] })
        .tap();
    }
    await app.lookUp();
    if (round === 4) {
      await app.button("Correct last").tap();
      await app.id("player").nth(2).getByRole("button").nth(1).tap();
      await app.call("niu8");
      await app.button("Save").tap();
    }
  }
  await expect.poll(() => numbers(app.id("total"))).toEqual(totalsOf(ROUNDS));
  const taps = Number(await page.evaluate(() => sessionStorage.taps));
  expect(taps).toBeGreaterThan(60);
  expect(taps).toBeLessThanOrEqual(80);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const part of [...(await app.id("player").all()), app.id("hand-key").last()]) await inView(part);

  const other = drive(await context.newPage());
  await other.open("#/niu/score");
  await other.button("Undo: Round 10").tap();
  await expect.poll(() => numbers(app.id("total"))).toEqual(totalsOf(ROUNDS.slice(0, 9)));
  await other.page.close();
  await app.button("Bring back 10").tap();

  await app.openDialog("settle-up");
  await app.id("copy").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("<b>Mei</b> ");
  await app.answerDialog(app.button("Close"));
  const csv = String(await app.save(app.id("export")))
    .trim()
    .split("\r\n");
  expect(csv).toHaveLength(61);
  expect(csv[3]).toMatch(/^1,3,'=1\+1,niu10,3,false,1,3,3,banker,/);
  await expect(app.id("luck").getByRole("row", { name: "奶奶" })).toContainText(/3\/10.*30\.0%.*29\.9%/);
});

test("a double tap neither answers a tie unseen nor begins the next round", async ({ app, page }) => {
  await start(app, "Table");
  for (const name of ["A", "B"]) await app.enter("new-name", name);
  await app.id("start-scoring").tap();
  const key = page.locator("[data-category=niu5]");
  await app.call("none");
  await key.dblclick();
  await expect(app.id("prompt")).toHaveText("Round 2A’s hand?");
  await app.lookUp();
  await app.call("niu5");
  await key.dblclick();
  await expect(app.id("tie")).toBeVisible();
});

async function expectWhole(words) {
  const overflow = (box) => Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
  for (const box of [words, words.locator("..")]) expect(await box.evaluate(overflow)).toBeLessThan(2);
}

test("a tie's question is read whole, in a round and in its correction", async ({ app, page }) => {
  await start(app, "Table");
  for (const name of ["A", "B"]) await app.enter("new-name", name);
  await app.id("start-scoring").tap();
  await app.call("niu8", "niu8");
  await expectWhole(page.getByText("Niu eight each. Who wins?"));
  await app.lookUp();
  await app.id("tie").getByRole("button", { name: "B", exact: true }).tap();
  await app.lookUp();
  await app.button("Correct last").tap();
  await expectWhole(page.getByText("Tap a player"));
  await app.id("player").last().getByRole("button").nth(1).tap();
  await app.call("niu8");
  await expectWhole(page.getByText("Niu eight each. Who wins?"));
});

test("a seat's longest hand name is read whole", async ({ app }) => {
  await start(app, "Table");
  await app.compareCards();
  await tapBlind(app, [8, 8, 8, 8, 5]);
  await expect(app.id("seat-category").first()).toHaveText("4 of a kind");
  await expectWhole(app.id("seat-category").first());
});

test("a beginner finds nius, and is shown the one they missed", async ({ app, page }) => {
  await start(app, "Learn");
  const values = () =>
    app
      .param("cards")
      .split(",")
      .map((card) => parseInt(card) || 1);
  let [right, missed] = [0, 0];
  while (right < 3 || missed < 1) {
    await expect(app.id("card")).toHaveCount(5);
    const cards = values();
    const total = cards.reduce((sum, it) => sum + it);
    const most = Math.max(...cards.map((card) => cards.filter((it) => it === card).length));
    const pairs = [0, 1, 2, 3, 4].flatMap((a) => [0, 1, 2, 3, 4].filter((b) => b > a).map((b) => [a, b]));
    const spare = pairs.findLast(([a, b]) => (total - cards[a] - cards[b]) % 10 === 0);
    const misses = missed === 0 && most < 3 && Boolean(spare);
    if (most > 2) await app.call(most === 3 ? "three-kind" : "four-kind");
    else if (misses || !spare) await app.call("none");
    else {
      for (const place of [0, 1, 2, 3, 4].filter((it) => !spare.includes(it)))
        await app.id("card").nth(place).tap();
      await app.call(`niu${total % 10 || 10}`);
    }
    await expect(app.id("answer-result")).toHaveAttribute("data-state", misses ? "wrong" : "right");
    await inView(app.id("answer-result"));
    if (misses) await expect(page.locator(".felt .hand")).toHaveAttribute("data-front", "3");
    [right, missed] = [right + !misses, missed + misses];
    await app.id("deal").tap();
  }
  await expect(app.id("tally")).toHaveText(`${right} of ${right + 1} right`);
});
