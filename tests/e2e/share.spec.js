// Handing a page on, and saving from it.
import jsQR from "jsqr";
import { PHONE, expect, test } from "./support/app.js";

test.use({ ...PHONE, colorScheme: "dark", permissions: ["clipboard-read", "clipboard-write"] });

/** Reads the code as a camera would, from the pixels on the screen. */
async function scan(app) {
  const png = (await app.dialog.getByTestId("qr").screenshot()).toString("base64");
  const { pixels, width, height } = await app.page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data, width, height };
  }, png);
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}

for (const [hash, content] of [
  ["#/24", "[data-testid=solution]"],
  ["#/24/play", "[data-testid=pile]"],
  ["#/24/worksheet", "[data-testid=puzzle]"],
  ["#/niu?rules=gnau", "[data-testid=niu-result]"],
  ["#/niu/table?rules=standard", ".held"],
  ["#/niu/odds?rules=standard&outcome=none", ".question h2"],
]) {
  test(`${hash} is shared by a link and a QR code that show a friend the same`, async ({
    app,
    page,
    browser,
  }) => {
    await app.open(`?utm_source=chat${hash}`);
    await expect(page.locator(content).first()).toBeVisible();
    const seen = await page.locator(content).allTextContents();
    await app.id("share").tap();
    await app.id("copy-link").tap();
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).not.toContain("utm_source");
    expect(await scan(app)).toBe(link);
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator(content)).toHaveText(seen);

    const friend = await browser.newPage({ serviceWorkers: "block", locale: "en-US" });
    await friend.goto(link);
    await expect(friend.locator(content)).toHaveText(seen);
    await friend.close();
  });
}

test("the share sheet is given the address, and Copy is offered beside it", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await app.open("#/24?cards=3,3,8,8");
  await app.id("share").tap();
  await expect(app.id("copy-link")).toBeInViewport();
  await app.id("send").click({ delay: 450 });
  expect(await page.evaluate(() => window.shared.url)).toBe(page.url());
});

test("a chat finds a title, a description and a picture", async ({ app, page, request }) => {
  await app.open("");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toContain("Niu24");
  expect(await tag("description")).toContain("odds");
  const picture = await request.get(new URL(await tag("image"), app.url).href);
  expect(picture.headers()["content-type"]).toBe("image/png");
});

test("one Save menu has the run and each chart that is shown", async ({ app, page }) => {
  await app.open("#/niu/odds?rules=forty&pace=max&run=1&trials=1000");
  await app.reaches("done");
  const chartsOffered = async (count) => {
    await app.id("save").click({ delay: 450 });
    await expect(app.button("SVG")).toHaveCount(count);
    await expect(app.id("export")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(app.button("SVG")).toHaveCount(0);
  };
  await chartsOffered(1);
  await app.unfold("More charts");
  await chartsOffered(4);
  await app.unfold("More charts");
  await chartsOffered(1);
});
