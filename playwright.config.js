import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: "en-US", serviceWorkers: "block", actionTimeout: 30_000 },
});
