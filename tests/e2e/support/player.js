// A player who works out each hand by plain search, and wins it as a person would.
import { expect } from "./app.js";

const OPERATORS = {
  plus: ["+", (a, b) => a + b],
  minus: ["-", (a, b) => a - b],
  times: ["*", (a, b) => a * b],
  "divided by": ["/", (a, b) => a / b],
};

/** The merges that make the target, each by the places of two piles among those left. */
function search(piles, target) {
  if (piles.length === 1)
    return Math.abs(piles[0].value - target) < 1e-9 ? { ...piles[0], merges: [] } : null;
  for (const [left, a] of piles.entries()) {
    for (const [right, b] of piles.entries()) {
      for (const [name, [symbol, apply]] of Object.entries(OPERATORS)) {
        if (left === right || (symbol === "/" && Math.abs(b.value) < 1e-9)) continue;
        const merged = { value: apply(a.value, b.value), text: `(${a.text}${symbol}${b.text})` };
        const found = search(piles.with(right, merged).toSpliced(left, 1), target);
        if (found) return { ...found, merges: [[left, name, right], ...found.merges] };
      }
    }
  }
  return null;
}

/** For the cards in a Play link, with J, Q and K as 11, 12 and 13. `null` if there is none. */
export function solve(cards, target = 24) {
  const piles = cards.split(",").map((text) => ({ value: Number(text), text }));
  return search(piles, Number(target));
}

/** Waits for a hand that is not yet judged. */
export async function solution(app) {
  await expect(app.id("answer-result")).toHaveCount(0);
  await expect(app.id("pile")).toHaveCount(4);
  return solve(app.param("cards"), app.param("target"));
}

export async function merge(app, [left, operator, right]) {
  for (const control of [app.id("pile").nth(left), app.button(operator), app.id("pile").nth(right)]) {
    await control.click();
  }
}

const isRight = (app) => expect(app.id("answer-result")).toHaveAttribute("data-state", "right");

export async function winByTapping(app) {
  for (const next of (await solution(app)).merges) await merge(app, next);
  await isRight(app);
}

export async function winByTyping(app) {
  await app.type(app.id("answer-input"), (await solution(app)).text);
  await app.page.keyboard.press("Enter");
  await isRight(app);
}
