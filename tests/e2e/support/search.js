// A plain search for a solution, which owes nothing to the app's.
const OPERATORS = {
  plus: ["+", (a, b) => a + b],
  minus: ["-", (a, b) => a - b],
  times: ["*", (a, b) => a * b],
  "divided by": ["/", (a, b) => a / b],
};

const LINK_NAMES = { "+": "add", "-": "sub", "*": "mul", "/": "div" };

/** The merges that make the target, each by the places of two piles among those left. */
function merge(piles, rules) {
  const made = piles.find((pile) => Math.abs(pile.value - rules.target) < 1e-9);
  if (made && (rules.usesAny || piles.length === 1)) return { ...made, merges: [] };
  for (const [left, a] of piles.entries()) {
    for (const [right, b] of piles.entries()) {
      for (const [name, [symbol, apply]] of Object.entries(OPERATORS)) {
        if (left === right || (symbol === "/" && Math.abs(b.value) < 1e-9)) continue;
        const merged = { value: apply(a.value, b.value), text: `(${a.text}${symbol}${b.text})` };
        if (!rules.ops.includes(LINK_NAMES[symbol])) continue;
        if (rules.isWhole && !(Number.isInteger(merged.value) && merged.value >= 0)) continue;
        const found = merge(piles.with(right, merged).toSpliced(left, 1), rules);
        if (found) return { ...found, merges: [[left, name, right], ...found.merges] };
      }
    }
  }
  return null;
}

/** `null` if there is none. */
export function search(cards, { ops = "add,sub,mul,div", ...rules }) {
  return merge(
    cards.map((text) => ({ value: Number(text), text })),
    { ops, ...rules },
  );
}
