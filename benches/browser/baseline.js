/**
 * The plain JavaScript way: Math.random, a partial shuffle, and a look at the ten triples.
 * @param {number} trials
 * @returns {{ perSecond: number, noNiu: number }}
 */
export function javascriptNiu(trials) {
  const deck = Uint8Array.from({ length: 52 }, (_, card) => Math.min((card >> 2) + 1, 10));
  const counts = new Float64Array(11);
  function judge() {
    for (let a = 0; a < 3; a++) {
      for (let b = a + 1; b < 4; b++) {
        for (let c = b + 1; c < 5; c++) {
          if ((deck[a] + deck[b] + deck[c]) % 10 === 0) {
            return (deck[0] + deck[1] + deck[2] + deck[3] + deck[4]) % 10 || 10;
          }
        }
      }
    }
    return 0;
  }
  const start = performance.now();
  for (let trial = 0; trial < trials; trial++) {
    for (let place = 0; place < 5; place++) {
      const other = place + Math.floor(Math.random() * (52 - place));
      const card = deck[other];
      deck[other] = deck[place];
      deck[place] = card;
    }
    counts[judge()]++;
  }
  return { perSecond: (1000 * trials) / (performance.now() - start), noNiu: counts[0] / trials };
}
