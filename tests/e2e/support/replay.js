import { readFileSync } from "node:fs";

const rows = readFileSync(new URL("../../fixtures/replay.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

/** The run whose tallies the Rust tests pin natively. */
export const REPLAY = "seed=7&trials=300000";

export const nativeHits = (game) => rows.filter((row) => row[0] === game).map((row) => Number(row[2]));
