// Several people at 24: a duel on one phone, a class at a projector, and two children's records.
import { PHONE, expect, pagesOf, test } from "./support/app.js";
import { solution, winByTapping } from "./support/player.js";
import { search } from "./support/search.js";

async function openDoor(app, door) {
  await app.open("");
  await app.goTo("24", "Play");
  await app.id("rounds").click();
  await app.next(door);
}

const face = (all) =>
  all.map((it) => (it.querySelector(".worth, .tile") ?? it.querySelector(".index")).textContent);
const solve = async (app) => search(await app.id("pile").evaluateAll(face), { target: 24 });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a duel is played to its end by touch, with a resting finger, a steal and a reload", async ({
    app,
    page,
    context,
  }) => {
    const devtools = await context.newCDPSession(page);
    let fingers = [];
    let lastFinger = 0;
    async function press(...controls) {
      const boxes = await Promise.all(controls.map((it) => it.boundingBox()));
      const added = boxes.map((it) => ({
        x: it.x + it.width / 2,
        y: it.y + it.height / 2,
        id: ++lastFinger,
      }));
      fingers.push(...added);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
      return added;
    }
    async function lift(touchPoints) {
      fingers = fingers.filter((it) => !touchPoints.includes(it));
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    }
    const touch = async (...controls) => lift(await press(...controls));
    const buzzer = (name) => app.id("buzzer").filter({ hasText: name });
    const says = (words) => expect(app.id("prompt")).toContainText(words);
    async function answer(name) {
      await says(`${name}: Make 24`);
      for (const [left, operator, right] of (await solve(app)).merges) {
        for (const control of [app.id("pile").nth(left), app.button(operator), app.id("pile").nth(right)])
          await touch(control);
      }
    }
    async function nextHand() {
      await page.waitForTimeout(800);
      await touch(app.id("deal"));
      await says("Get ready");
    }

    await openDoor(app, "duel-door");
    for (const name of ["Mia", "Dad"]) await app.enter("new-player", name);
    await app.enter(page.getByRole("textbox", { name: "Points to win" }), "2");
    await app.next("start");
    const resting = await press(buzzer("Dad"));
    await expect(app.id("pile")).toHaveCount(4);
    await says(/^Make 24/);
    await touch(buzzer("Mia"));
    await answer("Mia");
    await lift(resting);
    await says("Mia gets the point");

    await nextHand();
    await expect(app.id("pile")).toHaveCount(4);
    await touch(buzzer("Mia"), buzzer("Dad"));
    await says("Dad: Make 24");
    for (const part of [app.id("no-solution"), buzzer("Mia"), buzzer("Dad"), app.id("leave")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await touch(app.id("no-solution"));
    await says("Dad, there is a solution");
    await page.reload();
    await touch(buzzer("Dad"));
    await touch(buzzer("Mia"));
    await answer("Mia");
    await says("Mia wins the duel");
    await expect(app.id("duel-score")).toHaveText(["0 / 2", "2 / 2"]);

    await page.waitForTimeout(800);
    await touch(app.id("start"));
    await expect(app.id("duel-score")).toHaveText(["0 / 2", "0 / 2"]);
    await page.goBack();
    await expect(app.id("go-on")).toBeVisible();
  });

  test("two children keep their own game, streak and mistakes", async ({ app, page }) => {
    const turnTo = async (name) => {
      await app.lookUp();
      await app.openDialog("who-plays");
      await app.answerDialog(app.id("choose-player").filter({ hasText: name }));
    };
    await app.open("#/24/play");
    await expect(app.id("who-plays")).toHaveCount(0);
    await winByTapping(app);
    await app.next("rounds");
    await app.next("progress-door");
    await app.lookUp();
    await app.openDialog("who-plays");
    for (const name of ["Mia", "Tom"]) await app.enter("new-player", name);
    await app.answerDialog(app.button("Close"));
    await expect(app.id("week")).toHaveText("This week11 · 100%");
    await turnTo("Tom");
    await expect(app.id("week")).toHaveCount(0);

    await app.goTo("Play");
    await app.lookUp();
    await app.choose("First sums");
    await expect(app.id("pile")).toHaveCount(3);
    await app.next();
    await page.reload();
    await expect(app.id("streak")).toHaveText("0");
    await app.next("daily");
    await app.next("start-round");
    await expect(app.id("pile")).toHaveCount(3);

    await app.goTo("Play");
    await turnTo("Mia");
    await expect(app.id("pile")).toHaveCount(4);
    await expect(app.id("streak")).toHaveText("1");
    await app.open("#/24/progress");
    await expect(app.id("mistakes")).toContainText("Empty");
    await turnTo("Tom");
    await expect(app.id("mistakes")).toContainText("1 hand");
  });
});

test("on a laptop each buzzer is a key, and one person races the computer", async ({ app, page }) => {
  await app.open("#/24/duel?to=1");
  await page.getByRole("combobox", { name: "Seat 2", exact: true }).selectOption("Computer");
  await app.next("start");
  await expect(app.id("pile")).toHaveCount(4);
  await page.keyboard.type("ln");
  await expect(app.id("prompt")).toHaveText("Make 24");
  await page.keyboard.type("sn");
  await expect(app.id("prompt")).toHaveText("Computer wins the duel!");
});

test("after a typed win, Enter brings the next hand", async ({ app, page }) => {
  await app.open("#/24/play");
  await app.enter("answer-input", (await solution(app)).text);
  await expect(app.id("deal")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.id("answer-result")).toHaveCount(0);
});

test("a class of ten hands is run by keyboard, and its sheet has the same hands", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openDoor(app, "class-door");
  await app.enter(page.getByRole("textbox", { name: "Teams" }), "3");
  await app.id("start").press("Enter");
  const hands = [];
  for (let hand = 1; hand <= 10; hand++) {
    await expect(app.id("stake")).toHaveText(`${hand} / 10`);
    await expect(app.id("forward")).toBeEnabled();
    hands.push((await app.id("pile").evaluateAll(face)).join(""));
    if (hand === 2) {
      await page.keyboard.press("a");
      await expect(app.id("answer-input")).toBeFocused();
      await page.keyboard.type("1+2\n");
      await expect(app.id("answer-result")).toHaveAttribute("data-state", "wrong");
      await page.keyboard.type(`${(await solve(app)).text}\n`);
      await expect(app.id("answer-result")).toHaveAttribute("data-state", "right");
      await expect(app.id("class")).toBeFocused();
    }
    await page.keyboard.press(hand % 2 ? "1" : "2");
    if (hand === 2) {
      // A pupil has solved it, so there is nothing left to reveal.
      await page.keyboard.press("PageDown");
      continue;
    }
    if (hand === 5) await page.reload();
    await expect(app.id("forward")).toBeEnabled();
    await expect(async () => {
      await page.keyboard.press("PageDown");
      await expect(app.id("revealed")).toContainText(/Way 1 of/, { timeout: 300 });
    }).toPass({ intervals: [0] });
    for (const part of [app.id("pile").last(), app.id("team-points").last()])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press("PageDown");
  }
  await page.keyboard.press("w");
  await expect(app.id("team-points")).toHaveText(["5", "4", "0"]);
  await expect(app.id("class-result")).toContainText("Most points: Team 1");
  await page.keyboard.press("Escape");
  await app.link("See them as a worksheet").click();
  await expect(app.id("puzzle").locator(".tiles")).toHaveText(hands);
});

for (const [game, lang] of [
  ["target=24", "en"],
  ["ranks=10&steps=whole&level=medium", "zh"],
  ["pile=tiles&use=any&steps=whole&target=random", "en"],
]) {
  test(`each of three sets of ${game} fills one page of either paper`, async ({ app, page }) => {
    await app.open(`#/24/worksheet?${game}&seed=1&sets=3&lang=${lang}`);
    await expect(app.id("puzzle")).toHaveCount(60);
    await expect(app.id("qr")).toHaveCount(3);
    for (const format of ["A4", "Letter"]) expect(await pagesOf(page, format)).toBe(6);
  });
}

test("a set is saved as a picture, and the link of its code shows its answers alone", async ({
  app,
  page,
}) => {
  await app.open("#/24/worksheet?target=24&seed=1&sets=2");
  const picture = await app.download(app.button("Picture: Set B"));
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
  const answers = await page.locator(".answers").last().textContent();
  await app.open("#/24/worksheet?target=24&seed=1&sets=2&key=B");
  await expect(page.locator(".sheet")).toHaveText([answers]);
  await expect(page.locator(".sheet h2")).toHaveText("Answers: Classic 24 · Set B");
});
