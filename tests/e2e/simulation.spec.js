import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";
import { REPLAY, nativeHits } from "./support/replay.js";

const ENDLESS = "#/niu/odds?rules=plain&seed=1&trials=1000000000000&pace=max&run=1";

test("the odds of 24 are counted, and explained", async ({ app, page }) => {
  await app.open("#/24/odds");
  await expect(app.outcome("solvable")).toHaveAttribute("data-exact", "22615/28561");
  await app.read("by-decks", "80.46%");
  await expect(app.id("by-decks")).toContainText(/79\.18%.*80\.46%/);
  await expect(page.getByText("1,820 different hands, 1,362")).toBeVisible();
  await app.read("target-chart", /^24 .*is not the easiest target.*the easiest is 2/);
  await app.read("size-chart", /8 cards: 99\.99999988%.*10 cards: 100%/);
  await expect.poll(() => String(app.param("seed"))).toMatch(/^\d+$/);

  await app.open("#/24/odds?target=36");
  await app.read("target-chart", /^36 \(74\.7%\).*is not the easiest target/);

  await app.open("#/24/odds?decks=1&faces=ten");
  await expect(app.outcome("solvable")).toHaveAttribute("data-exact", "201956/270725");
  await app.open("#/24/odds?n=10");
  await expect(app.outcome("solvable")).toHaveAttribute("data-exact", "137858491849/137858491849");
  await app.open("#/24/odds?n=9&ranks=2&decks=1");
  await expect(app.id("error")).toContainText("There are only 8 cards, so 9 cannot be dealt");
});

test("the simulation does not wait for a slow count", async ({ app }) => {
  await app.open("#/24/odds?n=10&ranks=20&target=9973&seed=1&trials=20&pace=max&run=1");
  await app.reaches("done");
  await app.button("Stop").click();
  await expect(app.outcome("solvable")).not.toHaveAttribute("data-exact");
  await expect(app.outcome("solvable")).toHaveAttribute("data-hits", "20");
});

for (const game of ["24", "niu"]) {
  test(`${game}: any number of workers gives the native tallies`, async ({ app }) => {
    const curves = new Set();
    for (const how of ["workers=1&pace=max", "workers=2&pace=max", "workers=3&pace=max"]) {
      await app.open(`#/${game}/odds?${REPLAY}&${how}`);
      await app.reaches("idle");
      await app.button("Start").click();
      await app.reaches("done");
      expect(await app.hits()).toEqual(nativeHits(game));
      curves.add((await app.save(app.id("export"))).toString());
    }
    expect(curves.size).toBe(1);
  });
}

test("steps, pauses and a change of pace leave the result as it is", async ({ app }) => {
  await app.open(`#/niu/odds?${REPLAY}`);
  await app.button("Deal 1").click();
  await app.reveal("run-settings");
  await app.button("Deal 100").click();
  await expect(app.id("simulation")).toHaveAttribute("data-trials", "101");
  await expect(app.id("trial").locator(".chip")).toHaveCount(5);
  await app.button("Resume").click();
  await app.button("Pause").click();
  await app.reaches("paused");
  await app.setFullSpeed(true);
  await app.button("Resume").click();
  await app.reaches("done");
  expect(await app.hits()).toEqual(nativeHits("niu"));
  await app.unfold("Fractions and statistics");
  await expect(app.id("chi-square")).toContainText("12 degrees of freedom");

  await app.setFullSpeed(false);
  await app.button("Replay these cards").click();
  await app.reaches("running");
  await app.setFullSpeed(true);
  await app.reaches("done");
  expect(await app.hits()).toEqual(nativeHits("niu"));
});

test("a pause holds, and no late batch leaks into the next run", async ({ app, page }) => {
  await app.open(ENDLESS);
  await expect.poll(app.trials).toBeGreaterThan(1e7);
  await app.button("Pause").click();
  await app.reaches("paused");
  const paused = await app.trials();
  await page.waitForTimeout(400);
  expect(await app.trials()).toBe(paused);
  await app.button("Resume").click();
  await app.unfold("House rules");
  await page.locator("[data-rules=forty]").click();
  await app.reaches("idle");
  await page.waitForTimeout(400);
  expect([await app.trials(), ...new Set(await app.hits())]).toEqual([0, 0]);
});

test("counts stay right past 2^32", async ({ app }) => {
  test.slow();
  await app.open("#/niu/odds?rules=standard&cards=KS,QH,3D,7C&seed=1&trials=4400000000&pace=max&run=1");
  await expect(app.id("simulation")).toHaveAttribute("data-state", "done", { timeout: 400_000 });
  expect((await app.hits()).reduce((sum, hits) => sum + hits)).toBe(4_400_000_000);
  expect(Number(await app.outcome("niu10").getAttribute("data-hits")) / 4.4e9).toBeCloseTo(14 / 48, 4);
});

test("a run stops at a precision, at the same trial on any number of workers", async ({ app }) => {
  for (const workers of [1, 2]) {
    await app.open(`#/24/odds?seed=1&precision=0.001&pace=max&workers=${workers}`);
    await app.button("Start").click();
    await app.reaches("done");
    // The first checkpoint past 1.96² p (1 − p) / 0.001², which is about 633,000.
    expect(await app.trials()).toBe(654_889);
    await expect(app.id("ending")).toContainText("It met ±0.1%");
  }
  await app.open("#/24/odds?seed=1&precision=0.001&pace=max&trials=1000");
  await expect(app.id("progress")).toHaveText("0, until ±0.1%");
  await app.id("start").click();
  await expect(app.id("ending")).toContainText("ran out of trials");
});

test("charts can be chosen, read and saved", async ({ app, page }) => {
  await app.open(`#/niu/odds?${REPLAY}&pace=max&run=1&sampler=0`);
  await app.reaches("done");
  await expect(app.id("other-sampler")).toContainText("version 0");
  await app.outcome("four-kind").click();
  await expect(app.id("chart")).toContainText("Exact 0.055%");
  await app.reaches("done");

  const readout = page.locator(".readout").first();
  await app.id("chart").press("End");
  await expect(readout).toContainText("At trial 300,000: 0.055%");
  await app.reveal("run-settings");
  await page.getByLabel("From trial 1").check();
  await app.id("chart").hover({ position: { x: 5, y: 100 } });
  await expect(readout).toContainText("At trial 1: 0%");

  await page.emulateMedia({ colorScheme: "dark" });
  await app.openDialog("save");
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("SVG").first().press("Enter")]);
  const svg = await readFile(await file.path(), "utf8");
  expect(file.suggestedFilename()).toMatch(/^niu24-chart-four-kind-\w{6}-seed7-300000\.svg$/);
  expect(svg).toMatch(
    /^<svg xmlns=[^>]*viewBox=.*Four of a kind.*40 cards.*Seed 7.*class="estimate"[^>]*stroke="rgb\(/s,
  );
  expect(svg).toMatch(/class="backdrop" fill="rgb\(255, 254, 251\)"/);
  expect(svg).not.toContain("cursor");
  const png = await app.download(app.button("Picture").first());
  expect([png.subarray(1, 4).toString(), png.readUInt32BE(16)]).toEqual(["PNG", 2160]);
});

test("a hard hand shows that it is being worked on, and can be stopped", async ({ app }) => {
  await app.open("#/24/odds?n=10&target=999983&ranks=20&ops=add,sub,div&seed=1");
  await app.button("Deal 1").click();
  await expect(app.id("waiting")).toBeInViewport();
  await expect(app.id("start")).toHaveText("Stop");
  await app.id("start").click();
  await expect(app.id("waiting")).toHaveCount(0);
});

test("a chart further down counts only in view, and a long one waits to be asked", async ({ app, page }) => {
  await app.open("#/24/odds?target=10000");
  await expect(app.outcome("solvable")).toHaveAttribute("data-exact");
  await app.reveal("more-charts");
  await page.evaluate(() => scrollTo(0, 0));
  const bySize = page.locator(".more-charts .panel", { has: app.id("size-chart") });
  await page.waitForTimeout(500);
  await expect(bySize).not.toContainText(/2 cards|Counting/);
  await app.id("size-chart").scrollIntoViewIfNeeded();
  await bySize.getByRole("button", { name: "Work it out" }).click();
  await expect(bySize).toContainText(/2 cards.*Counting/);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(bySize).not.toContainText("Counting");
});

test.describe("when a worker fails", () => {
  test.use({ breaksRequests: true });

  test("to load, there is a message and a retry", async ({ app, context }) => {
    await context.route("**/worker_bg.wasm", (route) => route.abort());
    await app.open("#/24?cards=1,3,3,8,8");
    await expect(app.id("error")).toContainText("could not be loaded");
    await expect(app.id("verdict")).toHaveAttribute("data-state", "undecided");
    await context.unrouteAll();
    await app.button("Try again").click();
    await expect(app.id("verdict")).toHaveAttribute("data-state", "solvable");
  });

  test("in mid-run, the tallies are kept and the run ends the same", async ({ app, page }) => {
    await app.open(`#/niu/odds?${REPLAY}&workers=1`);
    await app.reveal("run-settings");
    await app.button("Deal 100").click();
    await expect.poll(app.trials).toBe(100);
    for (const worker of page.workers()) {
      await worker.evaluate(() => {
        wasm_bindgen.run_job = () => {
          throw new Error("out of memory");
        };
      });
    }
    await app.setFullSpeed(true);
    await app.button("Resume").click();
    await expect(app.id("error")).toContainText("results so far are kept");
    expect(await app.trials()).toBe(100);
    await app.button("Try again").click();
    await app.reaches("done");
    expect(await app.hits()).toEqual(nativeHits("niu"));
  });
});

test("the stage tells a count that is under way from one that was stopped", async ({ app }) => {
  await app.open("#/24/odds?n=10&ranks=20&target=9973");
  await expect(app.id("exact")).toContainText(/Counting|% counted/);
  await app.button("Stop").click();
  await expect(app.id("exact")).toContainText("Not counted");
  await app.button("Start over").click();
  await expect(app.id("exact")).toContainText(/Counting|% counted/);
});
