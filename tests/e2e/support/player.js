// A player who works out each hand by plain search, and wins it as a person would.
import { expect } from "./app.js";

const OPERATORS = {
  plus: ["+", (a, b) => a + b],
  minus: ["-", (a, b) => a - b],
  times: ["*", (a, b) => a * b],
  "divided by": ["/", (a, b) => a / b],
};

const LINK_NAMES = { "+": "add", "-": "sub", "*": "mul", "/": "div" };

/** The merges that make the target, each by the places of two piles among those left. */
function search(piles, rules) {
  const made = piles.find((pile) => Math.abs(pile.value - rules.target) < 1e-9);
  if (made && (rules.usesAny || piles.length === 1)) return { ...made, merges: [] };
  for (const [left, a] of piles.entries()) {
    for (const [right, b] of piles.entries()) {
      for (const [name, [symbol, apply]] of Object.entries(OPERATORS)) {
        if (left === right || (symbol === "/" && Math.abs(b.value) < 1e-9)) continue;
        const merged = { value: apply(a.value, b.value), text: `(${a.text}${symbol}${b.text})` };
        if (!rules.ops.includes(LINK_NAMES[symbol])) continue;
        if (rules.isWhole && !(Number.isInteger(merged.value) && merged.value >= 0)) continue;
        const found = search(piles.with(right, merged).toSpliced(left, 1), rules);
        if (found) return { ...found, merges: [[left, name, right], ...found.merges] };
      }
    }
  }
  return null;
}

/** Reads the hand off the felt once it is not yet judged, and the rules from the address. */
export async function solution(app, size = 4) {
  await expect(app.id("answer-result")).toHaveCount(0);
  await expect(app.id("pile")).toHaveCount(size);
  const read = (all) =>
    all.map((pile) => (pile.querySelector(".worth, .tile") ?? pile.querySelector(".index")).textContent);
  const piles = (await app.id("pile").evaluateAll(read)).map((text) => ({ value: Number(text), text }));
  return search(piles, {
    target: Number((await app.page.locator(".goal h2").textContent()).match(/\d+/)[0]),
    ops: app.param("ops") ?? "add,sub,mul,div",
    isWhole: app.param("steps") === "whole",
    usesAny: app.param("use") === "any",
  });
}

export async function merge(app, [left, operator, right]) {
  for (const control of [app.id("pile").nth(left), app.button(operator), app.id("pile").nth(right)]) {
    await control.click();
  }
}

const isRight = (app) => expect(app.id("answer-result")).toHaveAttribute("data-state", "right");

export async function winByTapping(app, size) {
  for (const next of (await solution(app, size)).merges) await merge(app, next);
  await isRight(app);
}

export async function winByTyping(app) {
  await app.type(app.id("answer-input"), (await solution(app)).text);
  await app.page.keyboard.press("Enter");
  await isRight(app);
}
