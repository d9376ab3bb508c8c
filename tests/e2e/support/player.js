// A player who wins each hand as a person would.
import { expect } from "./app.js";
import { search } from "./search.js";

/** Reads the hand off the felt once it is not yet judged, and the rules from the address. */
export async function solution(app, size = 4) {
  await expect(app.id("answer-result")).toHaveCount(0);
  await expect(app.id("pile")).toHaveCount(size);
  const read = (all) =>
    all.map((pile) => (pile.querySelector(".worth, .tile") ?? pile.querySelector(".index")).textContent);
  return search(await app.id("pile").evaluateAll(read), {
    target: Number((await app.page.locator(".goal h2").textContent()).match(/\d+/)[0]),
    ops: app.param("ops") ?? undefined,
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
