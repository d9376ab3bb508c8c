import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/app.js";
import { DIST, serve } from "./support/server.js";

const PAGES = {
  "#/": "[data-state$=solvable]",
  "#/24?cards=3,3,8,8": "[data-testid=solution]",
  "#/24/play": "[data-testid=pile]",
  "#/24/round": "[data-testid=new-round]",
  "#/24/mistakes": "[data-testid=mistake-count]",
  "#/24/round?daily=today": "[data-testid=start-round]",
  "#/24/duel": "[data-testid=start]",
  "#/24/class": "[data-testid=start]",
  "#/24/progress": "[data-testid=advice]",
  "#/24/worksheet": "[data-testid=puzzle]",
  "#/24/odds?pace=max&run=1": "[data-state=done]",
  "#/24/hands": "tbody tr",
  "#/niu": "[data-testid=beats]",
  "#/niu/odds?pace=max&run=1": "[data-state=done]",
  "#/niu/ask?total=level": "[data-exact]",
  "#/lessons?lesson=5&step=3": "[data-testid=choice]",
  "#/niu/table": "[data-win]",
  "#/niu/score": "[data-testid=new-name]",
  "#/niu/practice": "[data-testid=card]",
  "#/settings": "[data-testid=backup]",
};

const LANGUAGES = ["zh", "zh-Hant", "en"];

async function gzippedSize(files) {
  let bytes = 0;
  for (const file of files) bytes += gzipSync(await readFile(path.join(DIST, file))).length;
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  return bytes;
}

const isFile = (name) => /\.\w+$/.test(name);

test("the whole site is at most 1,400 KB gzipped", async () => {
  const files = (await readdir(DIST, { recursive: true })).filter(isFile);
  expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(2);
  expect(await gzippedSize(files)).toBeLessThanOrEqual(1_400_000);
});

test("the page is drawn before its worker has come, and says what it is waiting for", async ({
  app,
  page,
  context,
}) => {
  const held = [];
  await context.route(/worker/, (route) => held.push(route));
  await app.open("#/24/play?cards=3,3,8,8");
  await app.button("Hint").click();
  await expect(page.getByText("Finding a hint…")).toBeInViewport();

  await context.unrouteAll();
  await Promise.allSettled(held.map((route) => route.continue()));
  await expect(app.id("hints")).toBeVisible();
});

test("the policy forbids inline scripts", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    "Content Security Policy",
  );
});

test("without WebAssembly the page names the browsers that have it", async ({ app, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await app.open("");
  await expect(app.id("error")).toContainText(/Safari 16.4.*Lockdown Mode/);
});

test("without service workers the rest still works", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open("#/24?cards=3,3,8,8");
  await expect(app.id("solution")).toBeVisible();
});

test.describe("inside WeChat", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.47" });

  test("printing and saving say to open a browser", async ({ app, page }) => {
    await page.addInitScript(() => (window.print = () => {}));
    for (const [screen, control] of [
      ["worksheet", "Print"],
      ["hands", "Save as CSV"],
    ]) {
      await app.open(`#/24/${screen}`);
      await expect(app.id("error")).toHaveCount(0);
      await app.button(control).click();
      await expect(app.id("error")).toContainText("open this page in a browser");
      await app.button("Close").click();
    }
  });
});

test.describe("on a bad connection", () => {
  test.use({ breaksRequests: true });

  test("the page says that it is loading, and that it failed", async ({ app, page, site }) => {
    const held = new Promise((resolve) => page.route("**/niu24_bg.wasm", resolve));
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("progressbar", { name: "Dealing…" })).toBeVisible();
    await page.route("**/niu24_bg.wasm", (route) => route.abort());
    await (await held).abort();
    await expect(app.id("error")).toContainText("could not be loaded");
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("every page and language works offline, from a subfolder, after one visit", async ({ app, page }) => {
    const host = await serve({ folder: "/some/folder/" });
    await page.goto(host.url);
    await isKept(page);
    const devtools = await page.context().newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
    host.close();
    for (const [place, [hash, result]] of Object.entries(PAGES).entries()) {
      const lang = LANGUAGES[place % LANGUAGES.length];
      await page.goto("about:blank");
      await page.goto(`${host.url}index.html?from=chat${hash}${hash.includes("?") ? "&" : "?"}lang=${lang}`);
      await expect(page.locator(result).first()).toBeVisible();
      await expect(app.id("language")).toHaveValue(lang);
    }
  });

  test("the offline copy needs no directory index, and keeps the host's headers", async ({ app, page }) => {
    const host = await serve({ index: "", headers: { "Content-Security-Policy": "frame-ancestors 'none'" } });
    await page.goto(`${host.url}index.html`);
    await isKept(page);
    await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
    host.close();
    const response = await page.goto(host.url);
    expect(response.headers()["content-security-policy"]).toBe("frame-ancestors 'none'");
    await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
  });

  test("a copy in a folder of another offers no update", async ({ app, page }, info) => {
    const root = info.outputPath("outer");
    for (const folder of [root, path.join(root, "inner")]) await cp(DIST, folder, { recursive: true });
    const host = await serve({ root });
    await page.goto(host.url);
    await isKept(page);
    await page.goto(`${host.url}inner/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.includes("inner"));
    await app.goTo("24");
    await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
    await expect(app.id("update")).toHaveCount(0);
    host.close();
  });

  test("a new release replaces the old as a whole, and spares the scores and other tabs", async ({
    app,
    page,
    context,
    drive,
  }, info) => {
    const next = info.outputPath("next");
    await cp(DIST, next, { recursive: true });
    const old = (await readdir(next)).find((name) => name.startsWith("app-"));
    await rename(path.join(next, old), path.join(next, "app-next"));
    for (const file of ["index.html", "sw.js"].map((name) => path.join(next, name))) {
      await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "app-next"));
    }
    const releasesInUse = async () => {
      await app.goTo("Odds");
      const ofPage = await page.locator("meta[name=release]").getAttribute("content");
      await expect.poll(() => page.workers().length).toBeGreaterThan(0);
      return [...new Set([ofPage, ...page.workers().map((worker) => worker.url().split("/").at(-2))])];
    };

    const host = await serve();
    await page.goto(`${host.url}#/24/play?cards=4,6`);
    await isKept(page);
    await app.enter("answer-input", "4*6");
    await expect(app.id("update")).toHaveCount(0);
    const other = drive(await context.newPage());
    await other.page.goto(`${host.url}#/niu/score`);
    await expect(other.id("new-name")).toBeVisible();
    host.root = next;
    await page.reload();
    await expect(app.id("update")).toBeVisible();
    expect(await releasesInUse()).toEqual([old]);

    await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
    expect(await releasesInUse()).toEqual(["app-next"]);
    await app.goTo("24", "Play");
    await expect(app.id("streak")).toHaveText("1");
    await other.goTo("24");
    await expect(other.id("verdict")).toHaveAttribute("data-state", /solvable/);
    await other.page.close();
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/app-next$/)]);
    host.close();
  });
});
