import { expect, test } from "./support/app.js";
import { search } from "./support/search.js";

const PAGES = [
  "24",
  "24/play",
  "24/round",
  "24/duel",
  "24/class",
  "24/worksheet",
  "24/odds",
  "24/hands",
  "niu",
  "niu/odds",
  "niu/table",
  "niu/score",
  "niu/practice",
  "niu/ask",
  "24/ask",
  "lessons",
];
/** These read nothing from a link but its language. */
const PLAIN_PAGES = ["", "settings", "24/progress"];
const MARKUP = "<img/src=x/onerror=alert`1`>";

test.describe("a newcomer", () => {
  test.use({ deck: null });

  test("mangled links get a message and a working page", async ({ app, page }) => {
    const junk = encodeURIComponent(MARKUP);
    for (const route of [...PAGES, ...PLAIN_PAGES]) {
      const isPlain = PLAIN_PAGES.includes(route);
      const names = isPlain ? ["lang"] : ["cards", "seats", "target", "rules", "lesson"];
      for (const [query, cause] of [
        [names.map((name) => `${name}=${junk}`).join("&"), MARKUP],
        [isPlain ? "lang=%E0%A4%A" : "target=%E0%A4%A&rules=%&lesson=%", /“.*%.*”/],
        [`cards=${"1,".repeat(50_000)}`, "longer than 2,000 characters"],
      ]) {
        await app.open(`#/${route}?${query}`);
        await expect(app.id("error").first()).toContainText(cause);
        await expect(page.locator("main img")).toHaveCount(0);
      }
    }
    await app.open(`#/${junk}`);
    await expect(app.id("error")).toContainText("There is no page");
    await app.id("deal").click();
    await expect(app.id("verdict")).toHaveAttribute("data-state", /solvable/);
    await expect(app.id("error")).toHaveCount(0);
  });
});

/** Uses the page's own controls at random. Only the move that wins a hand waits for anything. */
async function misbehave({ seed, actions }) {
  const random = (below) => (seed = (seed * 48271) % 0x7fffffff) % below;
  const any = (selector) => {
    const found = document.querySelectorAll(selector);
    return found[random(found.length || 1)];
  };
  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  /** Gives nothing if it does not come, as when no hand fits the rules that were stumbled on. */
  const awaited = async (selector) => {
    for (let tries = 0; tries < 200 && !document.querySelector(selector); tries++) await sleep(10);
    return document.querySelector(selector);
  };
  // These lead out of the page: to a file, the printer or the full screen.
  const press = (control) =>
    /SVG|CSV|Picture|图片|圖片|Print|打印|列印|Present|投屏|投影/.test(control?.textContent) ||
    control?.click();
  // The app may take one more step back, past a closed dialog, and that must not leave the page.
  const goBack = () => navigation.currentEntry.index > 3 && history.back();
  const moves = [
    () => any("header.top a, .keys button").click(),
    () => any("[data-testid=deal], .stage .primary")?.click(),
    () => press(any("main button")),
    () => any("button:has(+ dialog)")?.click(),
    () => press(any("[data-testid=simulation] .buttons button, .check input")),
    goBack,
    () => {
      const list = any("select");
      if (list) list.selectedIndex = random(list.length);
      list?.dispatchEvent(new Event("change", { bubbles: true }));
    },
    () => {
      const input = any("input[type=text]");
      if (input) input.value = ["3", "5", "36", "3 3 8 8", "K Q 2", "?"][random(6)];
      input?.dispatchEvent(new Event("input", { bubbles: true }));
      if (random(4)) input?.form.requestSubmit();
    },
    () => any("summary")?.click(),
    async () => {
      location.hash = "#/24/play";
      await awaited("[data-testid=rounds]");
      document.querySelector("[data-testid=games]")?.click();
      (await awaited("[data-testid=game]"))?.click();
      await sleep(0);
      const input = await awaited("[data-testid=answer-input]");
      if (!input) return;
      input.value = await window.answerTo(location.hash);
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.form.requestSubmit();
    },
  ];
  // An open dialog puts the rest of the page out of reach.
  const movesInDialog = [() => press(any("dialog[open] button")), goBack];
  for (let done = 0; done < actions; done++) {
    const possible = document.querySelector("dialog[open]") ? movesInDialog : moves;
    await possible[random(possible.length)]();
    await sleep(random(40));
  }
}

test("hundreds of quick actions win games, and leave no error, stale result or growth", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...all) => {
      const loaded = await instantiate(...all);
      window.wasmMemory = loaded.instance.exports.memory;
      return loaded;
    };
  });
  await page.exposeFunction("answerTo", (hash) => {
    const link = new URLSearchParams(hash.split("?")[1]);
    const cards = link.get("cards") ?? "";
    const rules = {
      target: Number(link.get("target")),
      ops: link.get("ops") ?? undefined,
      isWhole: link.has("steps"),
    };
    return /^(\d+,){1,4}\d+$/.test(cards) ? (search(cards.split(","), rules)?.text ?? "none") : "?";
  });
  await app.open("");
  await expect(app.id("verdict")).toBeVisible();
  await page.evaluate(() => {
    const isWon = () => Boolean(document.querySelector("[data-testid=answer-result][data-state=right]"));
    const noteWin = () => isWon() && window.wonHands.add(/cards=[^&]*/.exec(location.hash)?.[0]);
    window.wonHands = new Set();
    new MutationObserver(noteWin).observe(document.body, { subtree: true, childList: true });
  });
  const devtools = await page.context().newCDPSession(page);
  const rounds = [];
  for (const seed of [1, 2, 3]) {
    await page.evaluate(misbehave, { seed, actions: 250 });
    await page.waitForTimeout(200);
    await app.open("#/24?cards=2,4,8,10");
    await expect(app.id("verdict")).toHaveAttribute("data-expressions", "196");
    await expect(app.id("solution")).toHaveCount(11);
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    rounds.push({
      nodes,
      jsEventListeners,
      wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
    });
  }
  expect(await page.evaluate(() => window.wonHands.size)).toBeGreaterThan(5);
  const [first, , last] = rounds;
  expect(last.nodes).toBeLessThan(first.nodes + 2000);
  expect(last.jsEventListeners).toBeLessThan(first.jsEventListeners + 30);
  // A wasm memory never shrinks, so this is the most that any one screen needed.
  expect(last.wasm).toBeLessThan(32 << 20);
});
