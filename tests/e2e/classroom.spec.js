// The odds pages as a class uses them, on a phone and on a projector.
import { PHONE, expect, pagesOf, test } from "./support/app.js";

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const GAMES = {
  24: {
    row: "unsolvable",
    exact: "79.18%",
    rival: "80.46%",
    verdict: /= 24|Cannot make 24/,
  },
  "Dou Niu": {
    row: "niu1",
    exact: "6.45%",
    rival: "7.26%",
    verdict: /[✓✗].*(niu|kind)/i,
  },
};

async function openOdds(app, game) {
  await app.open("");
  await app.goTo("Odds");
  if (game === "Dou Niu") await app.link("Dou Niu odds").click();
  await app.lookUp();
}

async function expectStageInView(app) {
  const parts = ["chart", "start", "estimate", "exact"].map(app.id);
  for (const part of [app.page.locator(".question"), app.page.getByLabel("Outcome"), ...parts]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

for (const [device, settings] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    for (const [game, { row, exact, rival, verdict }] of Object.entries(GAMES)) {
      test(`${game}: the stage is in view on opening, at Start and when a row is chosen`, async ({ app }) => {
        await openOdds(app, game);
        await expect(app.id("exact")).toContainText(exact);
        await expectStageInView(app);
        const place = await app.id("start").boundingBox();
        await app.id("start").click();
        await expect(app.id("trial")).toContainText(verdict);
        await expect(app.id("trial")).toBeInViewport({ ratio: 0.99 });
        await expectStageInView(app);
        expect(await app.id("start").boundingBox()).toEqual(place);

        await app.page.locator(`[data-outcome=${row}]`).first().click();
        await expect.poll(() => app.param("outcome")).toBe(row);
        await expectStageInView(app);
        await app.reaches("running");
      });

      test(`${game}: a lesson guesses, runs, reveals, pins, compares and prints`, async ({ app, page }) => {
        await openOdds(app, game);
        await app.button("Guess first").click();
        await app.id("chart").click();
        await expect(app.id("chart")).toContainText(/Guess \d\d%/);
        await app.type(page.getByLabel("Type your guess"), "50");
        await app.setFullSpeed(true);
        await app.id("start").click();
        await app.reaches("done");
        await expect(app.id("chart")).toContainText("Guess 50%");
        await expect(page.locator("[data-exact]")).toHaveCount(0);
        await expect(app.id("exact")).toContainText("?");

        // A press of Pause that comes too late must lose nothing.
        await app.id("start").click({ force: true });
        await app.button("Reveal").click();
        await expect(app.id("exact")).toContainText(exact);
        await expect(app.id("ending")).toContainText(/The guess of 50% was \d\d\.\d percentage points too/);

        await app.button("Try again").click();
        await expect(app.id("chart")).toContainText("Earlier runs");
        await app.reaches("done");
        await app.button("Pin to compare").click();
        await app.id("compare").click();
        await expect(app.id("comparison")).toContainText("They differ");
        await app.reaches("done");
        await expectStageInView(app);
        await expect(app.id("chart").locator(".label:not(.guess)")).toHaveText([
          `Exact ${exact}`,
          `Exact ${rival}`,
        ]);

        expect([await pagesOf(page, "A4"), await pagesOf(page, "Letter")]).toEqual([1, 1]);
        await page.emulateMedia({ media: "print" });
        const printed = await page.locator("body").innerText();
        for (const part of ["?", exact, rival, "Outcome", `Seed ${app.param("seed")}`, page.url()])
          expect(printed).toContain(part);
        await expect(page.locator(".chart:visible")).toHaveCount(1);
        await expect(page.locator("button:visible:not(th *), select:visible, input:visible")).toHaveCount(0);
      });
    }

    for (const lang of ["en", "zh"]) {
      test(`in ${lang}, the count of a long run keeps clear of the exact value`, async ({ app, page }) => {
        await app.open(`#/24/odds?trials=100000000&pace=max&run=1&lang=${lang}`);
        await app.reaches("done");
        await expect(app.id("estimate")).toContainText("100,000,000");
        const overflowing = await page
          .locator(".pair > p > *")
          .evaluateAll((all) =>
            all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.innerText),
          );
        expect(overflowing).toEqual([]);
        await expect(app.id("start")).toBeInViewport({ ratio: 0.99 });
      });
    }
  });
}

test("the longest table still prints on one page", async ({ app, page }) => {
  const specials =
    "straight-flush,five-small,four-kind,five-face,four-face,full-house,flush,three-kind,straight";
  await app.open(`#/niu/odds?rules=plain&specials=${specials}&pace=max&run=1`);
  await app.reaches("done");
  expect([await pagesOf(page, "A4"), await pagesOf(page, "Letter")]).toEqual([1, 1]);
});

test("a class guesses three outcomes, one after another", async ({ app, page }) => {
  await app.open("#/niu/odds?trials=10000&pace=max");
  for (const index of [0, 1, 2]) {
    await page.getByLabel("Outcome").selectOption({ index });
    await app.lookUp();
    await app.button("Guess first").click();
    await expect(app.id("estimate")).toContainText("—");
    await app.type(page.getByLabel("Type your guess"), `9${index}`);
    await app.id("start").click();
    await app.reaches("done");
    await expect(app.id("chart")).not.toContainText("Earlier runs");
    await app.button("Reveal").click();
    await expect(app.id("ending")).toContainText(`The guess of 9${index}% was`);
  }
});

test("a lesson is presented from the keyboard alone", async ({ app, page }) => {
  await app.open("#/24/odds?trials=100000&pace=max");
  await app.button("Present").press("Enter");
  await expect(page.locator("header")).toHaveCount(0);
  await expectStageInView(app);
  const tick = await app.id("chart").getByText("Trials").boundingBox();
  expect(tick.height).toBeGreaterThan(20);

  for (const key of ["h", "ArrowUp", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(app.id("chart")).toContainText("Guess 51%");
  await expect(app.id("trial")).toContainText("24");
  await page.getByLabel("Outcome").focus();
  await page.keyboard.press("ArrowRight");
  await expect.poll(app.trials).toBe(2);
  await expect(page.getByLabel("Outcome")).toHaveValue("Solvable");
  await page.getByLabel("Outcome").blur();
  await page.keyboard.press("Space");
  await app.reaches("done");
  for (const key of ["h", "p", "c"]) await page.keyboard.press(key);
  await expect(app.id("comparison")).toContainText("They differ");
  expect(await pagesOf(page, "A4")).toBe(1);
  await page.keyboard.press("Escape");
  await expect(app.button("Unpin")).toBeVisible();
});

test("a hundred intervals are drawn, and the misses counted at each confidence", async ({ app, page }) => {
  await app.open("#/niu/odds?seed=1");
  await app.reveal("more-charts");
  await app.id("many-runs-chart").scrollIntoViewIfNeeded();
  const strokes = async (kind) =>
    (await app.id("many-runs-chart").locator(`svg > .${kind}`).getAttribute("d")).split("M").length - 1;
  const misses = [];
  for (const confidence of [80, 90, 95, 99]) {
    await page.getByLabel("Confidence").selectOption(`${confidence}%`);
    await expect(app.id("misses")).toContainText(`about ${100 - confidence} were expected`);
    misses.push(Number(await app.id("misses").getAttribute("data-misses")));
    expect([await strokes("missing"), await strokes("covering")]).toEqual([
      misses.at(-1),
      100 - misses.at(-1),
    ]);
  }
  expect(misses[0]).toBeGreaterThan(misses[3]);
  await page.getByLabel("Deals in each run").selectOption("10");
  await expect(app.id("misses")).toContainText("only a rough guide");
});

test.describe("at 360 pixels", () => {
  test.use(PHONE);

  test("no word or number of the tables is broken, and no label of a chart cut off", async ({
    app,
    page,
  }) => {
    for (const [link, chart] of [
      ["24/odds?n=10", "size-chart"],
      ["niu/odds?rules=forty", "bar-chart"],
    ]) {
      await app.open(`#/${link}&trials=1000&pace=max&run=1`);
      await app.reaches("done");
      await app.reveal("more-charts");
      await expect(app.id(chart)).toBeVisible();
      await app.unfold("Fractions and statistics");
      await expect(page.locator(".details").first()).toBeVisible();
      expect(await page.evaluate(faultsOfLayout)).toEqual([]);
    }
  });
});

function faultsOfLayout() {
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector(".outcomes"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[\w,.]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((it) => it.top)).size > 1) faults.push(word[0]);
    }
  }
  for (const label of document.querySelectorAll("[data-chart] text")) {
    const [inner, outer] = [label, label.closest("[data-chart]")].map((it) => it.getBoundingClientRect());
    const isCut =
      inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1;
    if (inner.width > 0 && isCut) faults.push(label.textContent);
  }
  return faults;
}

test("while presenting, the keys work whatever was last clicked", async ({ app, page }) => {
  await app.open("#/24/odds?present=1");
  await app.button("Guess first").click();
  await page.keyboard.press("Space");
  await app.reaches("running");
  await expect(app.id("exact")).toContainText("?");
  await page.getByLabel("Outcome").focus();
  await page.keyboard.press("PageDown");
  await app.reaches("paused");
  await expect(page.getByLabel("Outcome")).toHaveValue("Solvable");
});

test("typing a guess does not end the presentation, though it ends a full screen", async ({ app, page }) => {
  await app.open("#/24/odds?hide=1&present=1");
  const endFullScreen = () => page.evaluate(() => dispatchEvent(new Event("fullscreenchange")));
  await app.type(page.getByLabel(/your guess/), "70");
  await endFullScreen();
  await page.keyboard.press("PageDown");
  await app.reaches("running");
  expect([app.param("present"), app.param("guess")]).toEqual(["1", "70"]);
  await endFullScreen();
  await expect(page.getByRole("banner")).toBeVisible();
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a double tap on Reveal keeps the run, and a paused or pinned one marks the guess", async ({
    app,
  }) => {
    await app.open("#/24/odds?hide=1&guess=60&seed=3");
    await app.button("Deal 1").tap();
    await expect(app.id("trial").locator(".chip")).toHaveText(Array(4).fill(/^\w+$/));
    await app.button("Pin to compare").tap();
    const tap = await app.spotOf(app.button("Reveal"));
    await tap();
    await tap();
    await expect(app.id("ending")).toContainText("19.2 percentage points too low");
    expect(await app.trials()).toBe(1);
  });
});
