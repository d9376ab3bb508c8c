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

  app: async ({ page, site, breaksRequests }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => {
      const isExpected = breaksRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) problems.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) problems.push(request.url());
    });
    await use(driver(page, site));
    expect(problems).toEqual([]);
  },
});

function driver(page, site) {
  const id = (name) => page.getByTestId(name);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    id,
    button,
    open: (hash) => page.goto(site.url + hash),
    unfold: (title) => page.locator("summary", { hasText: title }).click(),
    param: (name) => new URLSearchParams(page.url().split("?")[1]).get(name),
    outcome: (name) => page.locator(`[data-testid=outcome][data-outcome="${name}"]`),
    reaches: (state) => expect(id("simulation")).toHaveAttribute("data-state", state),
    trials: async () => Number(await id("simulation").getAttribute("data-trials")),
    hits: () => id("outcome").evaluateAll((rows) => rows.map((row) => Number(row.dataset.hits))),
    async enter(field, text) {
      const input = typeof field === "string" ? id(field) : field;
      await input.fill(text);
      await input.press("Enter");
    },
    async download(trigger) {
      const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
      return readFile(await file.path());
    },
  };
}
