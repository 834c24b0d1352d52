// A legal game of 5,000 moves on 19×19, which several benchmarks play from.

import { readFileSync } from "node:fs";
import { openRecord, pointName } from "../../tests/e2e/support/play.js";

export const LONG_RECORD = readFileSync("tests/cases/sgf/03-nested-5000.sgf", "utf8");

/** Its moves, each as an SGF node. */
export const NODES = LONG_RECORD.match(/;[BW]\[\w*\]/g);

const SIDE = 19;
const OPENED_MOVES = 250;
const FURTHER_MOVES = 40;

/**
 * Opens the game at move 250, and returns the next 40 moves.
 * @param {import("@playwright/test").Page} page
 */
export async function openAtMove250(page) {
  await openRecord(page, `(;GM[1]SZ[${SIDE}]${NODES.slice(0, OPENED_MOVES).join("")})`);
  return NODES.slice(OPENED_MOVES, OPENED_MOVES + FURTHER_MOVES).map((node) => {
    const [column, row] = [...node.slice(3, 5)].map((letter) => letter.charCodeAt(0) - "a".charCodeAt(0));
    return { column, row, name: pointName(column, row, SIDE) };
  });
}
