// The test fixture: the built site on a server, and a page that must stay free of errors.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  // For tests that cut the network on purpose, which the browser then complains of.
  breaksRequests: [false, { option: true }],

  // A newcomer to Dou Niu is asked for their deck, and gives this answer. With null, the test does.
  deck: [40, { option: true }],

  // Watches every page of the browser, so that a second tab's errors count too.
  drive: async ({ context, site, breaksRequests, deck }, use) => {
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => {
      const isExpected = breaksRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) problems.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) problems.push(request.url());
    });
    await use((page) => {
      const answer = page.locator(`[data-testid=deck-choice][data-deck="${deck}"]`);
      if (deck) page.addLocatorHandler(answer, () => answer.dispatchEvent("click"));
      return driver(page, site);
    });
    expect(problems).toEqual([]);
  },
  app: ({ page, drive }, use) => use(drive(page)),
});

export const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

/** The smallest screen that the app is made for. */
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

function driver(page, site) {
  const id = (name) => page.getByTestId(name);
  const button = (name) => page.getByRole("button", { name, exact: true });
  /** Opens the fold with this test id, unless it is open. */
  const reveal = async (fold) => {
    if ((await id(fold).getAttribute("open")) === null) await id(fold).locator("> summary").click();
  };
  /** On a phone, the field beside a keypad waits behind a button. */
  const showField = async (input) => {
    await input.waitFor({ state: "attached" });
    if (!(await input.isVisible())) await id("type").click();
  };
  /** Waits for longer than a double tap takes, so that the next tap is not taken for half of one. */
  const lookUp = () => page.waitForTimeout(450);
  const dialog = page.getByRole("dialog");
  /** Opens the dialog whose button has this test id. */
  const openDialog = async (name) => {
    await id(name).click();
    await dialog.waitFor();
    await lookUp();
  };
  /** Presses a button that closes the open dialog. */
  const answerDialog = async (control) => {
    await control.click();
    await dialog.waitFor({ state: "hidden" });
    await lookUp();
  };
  const download = async (trigger) => {
    const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
    return readFile(await file.path());
  };
  const link = (name) => page.getByRole("link", { name, exact: true });
  return {
    id,
    link,
    lookUp,
    dialog,
    openDialog,
    answerDialog,
    reveal,
    showField,
    url: site.url,
    button,
    page,
    open: (hash) => page.goto(site.url + hash),
    /** Follows the header's links in turn: home, a place or one of its tabs. */
    async goTo(...names) {
      for (const name of names)
        await page.getByRole("banner").getByRole("link", { name, exact: true }).click();
    },
    /** Goes from the home address to Solve, and waits for its first hand. */
    async openSolve() {
      await page.goto(site.url);
      await link("24").click();
      await expect(page.locator(".solving").getByTestId("verdict")).toHaveAttribute("data-state", "solvable");
    },
    /** Goes from a score book that shows its players to the cards, as they were left. */
    compareCards: () => link("Just compare everyone’s cards").click(),
    /** Chooses a game of 24 by its name. */
    async choose(name) {
      await openDialog("games");
      await answerDialog(dialog.getByText(name, { exact: true }));
    },
    /** Sets the stake or the bid of a player in the score book. Players count from 0. */
    async stake(player, times) {
      await openDialog(`stake-${player}`);
      await answerDialog(dialog.getByRole("button", { name: `×${times}`, exact: true }));
    },
    async setFullSpeed(isOn) {
      await reveal("run-settings");
      await page.getByLabel("Full speed").setChecked(isOn);
    },
    /** Shows an empty page of the site's origin, from which its storage can be reached. */
    async leave() {
      const url = `${site.url}empty.html`;
      const body = '<link rel="icon" href="data:,">';
      await page.route(url, (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
      await page.goto(url);
    },
    /** Taps cards on the keypad, given as ranks from 1 to 13. */
    async pick(ranks) {
      for (const rank of ranks) await page.locator(`[data-testid=key][data-rank="${rank}"]`).click();
    },
    /** Taps the names of hands, as links have them. */
    async call(...hands) {
      for (const hand of hands) await page.locator(`[data-testid=hand-key][data-category="${hand}"]`).click();
    },
    /** Looks at a chart until it says this. On a busy machine it may first ask whether to go on. */
    read: (chart, text) =>
      expect(async () => {
        await reveal("more-charts");
        await id(chart).scrollIntoViewIfNeeded();
        await id("postponed")
          .getByRole("button")
          .evaluateAll((all) => all.forEach((it) => it.click()));
        await expect(page.getByText(text).last()).toBeVisible({ timeout: 1000 });
      }).toPass(),
    /** Taps Next or Skip at a person's pace, so that it is not taken for half of a double tap. */
    async next(testId = "deal") {
      await lookUp();
      await id(testId).click();
    },
    unfold: (title) => page.locator("summary", { hasText: title }).click(),
    param: (name) => new URLSearchParams(page.url().split("?")[1]).get(name),
    outcome: (name) => page.locator(`[data-testid=outcome][data-outcome="${name}"]`),
    reaches: (state) => expect(id("simulation")).toHaveAttribute("data-state", state),
    trials: async () => Number(await id("simulation").getAttribute("data-trials")),
    hits: () => id("outcome").evaluateAll((rows) => rows.map((row) => Number(row.dataset.hits))),
    async enter(field, text) {
      const input = typeof field === "string" ? id(field) : field;
      await showField(input);
      await input.fill(text);
      await input.press("Enter");
    },
    /** Replaces a field's text one key at a time, and leaves it unapplied. */
    async type(field, text, delay = 0) {
      await showField(field);
      await field.click();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(text, { delay });
    },
    /** Notes where a control is now, and gives a way to tap that spot whatever is there by then. */
    async spotOf(control) {
      const { x, y, width, height } = await control.boundingBox();
      return () => page.touchscreen.tap(x + width / 2, y + height / 2);
    },
    download,
    /** Gives the file that this button of the Save menu saves. */
    async save(control) {
      await openDialog("save");
      return download(control);
    },
  };
}
