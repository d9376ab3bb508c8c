// From sitting down to settling up, on one small phone.
import { PHONE, expect, test } from "./support/app.js";

test.use({ ...PHONE, deck: 52, permissions: ["clipboard-read", "clipboard-write"] });

const inView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });
const numbers = async (locator) =>
  (await locator.allTextContents()).map((it) => Number(it.replace("−", "-")));

async function tap(app, control) {
  await app.lookUp();
  await control.tap();
}

async function sitDown(app, names) {
  await app.open("");
  await app.goTo("Dou Niu", "Table");
  for (const name of names) await app.enter("new-name", name);
}

/** Judges cards such as "K♠" under the standard rules, apart from the app. Its strength is a number. */
function judge(labels) {
  const cards = labels.map((label) => ({
    rank: { A: 1, J: 11, Q: 12, K: 13 }[label[0]] ?? parseInt(label),
    suit: "♦♣♥♠".indexOf(label.at(-1)),
  }));
  const values = cards.map(({ rank }) => Math.min(rank, 10));
  const sum = values.reduce((a, b) => a + b);
  const hasNiu = values.some((a, i) => values.some((b, j) => i < j && (sum - a - b) % 10 === 0));
  const four = cards.filter(({ rank }) => cards.filter((it) => it.rank === rank).length === 4);
  const specials = [
    values.every((it) => it < 5) && sum <= 10,
    four.length,
    cards.every((it) => it.rank > 10),
  ];
  const special = specials.findIndex(Boolean);
  const level = special >= 0 ? 13 - special : hasNiu ? sum % 10 || 10 : 0;
  return level + Math.max(...(special === 1 ? four : cards).map((it) => it.rank * 4 + it.suit)) / 100;
}

/** Each round has its banker's name, and each player's strength by name. */
function totalsOf(rounds) {
  const totals = {};
  for (const { banker, hands } of rounds) {
    for (const [name, strength] of Object.entries(hands)) {
      const best = Math.floor(Math.max(strength, hands[banker]));
      const gain = Math.sign(strength - hands[banker]) * (best > 10 ? 5 : best > 9 ? 3 : best > 6 ? 2 : 1);
      totals[name] = (totals[name] ?? 0) + gain;
      totals[banker] = (totals[banker] ?? 0) - gain;
    }
  }
  return totals;
}

function fewestPayments([first, ...rest]) {
  if (!rest.length) return 0;
  if (!first) return fewestPayments(rest);
  const handedTo = (it, place) => (it * first < 0 ? 1 + fewestPayments(rest.with(place, it + first)) : 99);
  return Math.min(...rest.map(handedTo));
}

test("five sit down, a sixth comes late, all three ways are used, and they settle up", async ({
  app,
  page,
}) => {
  const rounds = [];
  let seated = ["Ann", "Bo", "Cy", "Di", "Ed"];
  const note = (banker, strengths) =>
    rounds.push({ banker, hands: Object.fromEntries(seated.map((name, seat) => [name, strengths[seat]])) });
  const expectTotals = () =>
    expect.poll(() => numbers(app.id("total"))).toEqual(seated.map((name) => totalsOf(rounds)[name] + 0));
  async function byNames(banker, nius) {
    await app.lookUp();
    await app.call(...nius.map((niu) => (niu ? `niu${niu}` : "none")));
    note(banker, nius);
    await expectTotals();
  }

  await sitDown(app, seated);
  await page.getByRole("combobox", { name: "Who is the banker" }).selectOption("Moves on each round");
  await app.enter("book-name", "New Year");
  await tap(app, app.id("start-scoring"));
  await byNames("Ann", [7, 0, 10, 3, 9]);

  await tap(app, app.id("players"));
  await app.enter("new-name", "奶奶");
  await page.getByLabel("Seat of 奶奶").selectOption("3");
  await tap(app, app.id("start-scoring"));
  seated = ["Ann", "Bo", "奶奶", "Cy", "Di", "Ed"];
  await expect(app.id("player")).toContainText(seated);
  await byNames("Bo", [0, 4, 2, 8, 0, 10]);

  await tap(app, app.id("by-cards"));
  const hands = ["K Q J 4 5", "A A 2 2 9", "10 10 10 3 4", "K Q 3 5 2", "7 7 6 8 8", "6 6 8 J A"];
  const ranks = hands.flatMap((it) => it.split(" ")).map((it) => ({ A: 1, J: 11, Q: 12, K: 13 })[it] ?? it);
  await app.lookUp();
  await app.pick(ranks.slice(0, 13));
  await page.reload();
  await app.pick(ranks.slice(13));
  note("奶奶", [9, 0, 7, 10, 6, 1]);
  await expectTotals();
  await inView(app.id("next-round"));

  await tap(app, app.id("by-dealing"));
  await tap(app, app.id("next-round"));
  const large = page.locator(".dealing .card:not(.back)");
  for (const name of seated) {
    await expect(app.id("prompt")).toContainText(`Pass the phone to ${name}`);
    await expect(large).toHaveCount(0);
    await tap(app, app.id("proceed"));
    await expect(large).toHaveCount(5);
    await expect(page.locator(".held .chip")).toHaveText(Array(30).fill(""));
    await tap(app, app.id("proceed"));
  }
  for (const name of ["Ann", "Bo", "奶奶", "Di", "Ed", "Cy"]) {
    await expect(app.id("proceed")).toContainText(name);
    await inView(app.id("proceed"));
    await tap(app, app.id("proceed"));
  }
  await expect(app.id("round")).toHaveCount(4);
  const dealt = await app.id("round").first().locator("li > small").allTextContents();
  expect(new Set(dealt.join(" ").split(" ")).size).toBe(30);
  note(
    "Cy",
    dealt.map((hand) => judge(hand.split(" "))),
  );
  await expectTotals();

  await tap(app, app.id("by-names"));
  await tap(app, app.button("Correct: Round 1"));
  await tap(app, app.id("player").nth(1).getByRole("button").nth(1));
  await app.call("niu8");
  await tap(app, app.button("Save"));
  rounds[0].hands.Bo = 8;
  await page.reload();
  await expectTotals();

  await tap(app, app.id("players"));
  for (const name of ["Bo", "Di"])
    await page.getByRole("combobox", { name, exact: true }).selectOption({ index: 2 });
  await tap(app, app.id("start-scoring"));
  seated = ["Ann", "奶奶", "Cy", "Ed"];
  await byNames("Ed", [1, 9, 0, 5]);

  await app.lookUp();
  await app.openDialog("settle-up");
  const totals = totalsOf(rounds);
  const payments = await app.id("transfer").evaluateAll((all) => all.map((it) => ({ ...it.dataset })));
  expect(payments).toHaveLength(fewestPayments(Object.values(totals)));
  expect(await numbers(app.id("standing"))).toEqual(Object.values(totals).sort((a, b) => b - a));
  for (const { from, to, points } of payments) {
    totals[from] += Number(points);
    totals[to] -= Number(points);
  }
  expect(Object.values(totals)).toEqual([0, 0, 0, 0, 0, 0]);
  await app.id("copy").tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^New Year, .*5 rounds[^]*Best hand/,
  );
  const picture = await app.download(app.dialog.getByRole("button", { name: /Picture/ }));
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
});

test("one person plays the computer three rounds running, with bids and a reload", async ({ app, page }) => {
  await sitDown(app, []);
  await tap(app, app.id("play-alone"));
  await page.getByLabel("Bid for the bank").check();
  for (const round of [1, 2, 3]) {
    if (round > 1) {
      await tap(app, app.id("next-round"));
      await expect(page.locator(".dealing .card:not(.back)")).toHaveCount(4);
      await page.reload();
      await tap(app, app.id("bid").nth(round));
    }
    for (let turned = 0; turned < 4; turned++) await tap(app, app.id("proceed"));
    await expect(app.id("round")).toHaveCount(round);
  }
  for (const part of [...(await app.id("player").all()), app.id("next-round")]) await inView(part);
  expect((await numbers(app.id("total"))).reduce((a, b) => a + b)).toBe(0);
  await expect(app.id("round").first()).toContainText("×3");
});

test("a book whose players have gone is settled, and handed on by link and by file", async ({
  app,
  page,
  browser,
  drive,
}) => {
  await sitDown(app, ["Ann", "Bo"]);
  await tap(app, app.id("start-scoring"));
  await app.lookUp();
  await app.call("niu9", "niu1");
  await tap(app, app.id("players"));
  await page.getByRole("combobox", { name: "Bo", exact: true }).selectOption({ index: 2 });
  await expect(app.id("resting")).toContainText(/Ann \+2.*Bo −2/);
  await app.openDialog("hand-over");
  await app.id("copy-link").tap();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const file = await app.download(app.id("save-book-file"));

  const other = drive(await (await browser.newContext(PHONE)).newPage());
  await other.page.goto(link.slice(0, -9));
  await expect(other.id("error")).toContainText("cut short");
  await other.page.goto(link);
  await tap(other, other.id("take-book"));
  await other.page.reload();
  await other.openDialog("settle-up");
  await expect(other.id("transfer")).toHaveText("Bo pays Ann: 2 points");
  await other.answerDialog(other.button("Close"));

  await tap(other, other.button("Undo: Round 1"));
  await other.unfold("Books");
  const buffer = Buffer.from(`\uFEFF${file}`, "utf16le");
  await other.id("open-book-file").setInputFiles({ name: "book.txt", mimeType: "text/plain", buffer });
  await expect(other.id("book")).toHaveCount(2);
  await expect(other.id("round")).toHaveCount(1);
  await other.page.context().close();
});
