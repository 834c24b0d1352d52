// Sabaki's board, for `move.js` to bundle and measure beside ours.

import { Goban } from "@sabaki/shudan";
import "@sabaki/shudan/css/goban.css";
import { h, render } from "preact";

/**
 * Shows the first of `boards`, and the next one at every click.
 * @param {number[][][]} boards
 * @param {object} settings
 */
window.showBoards = (boards, settings) => {
  /** @param {number[]} [last] */
  const draw = ([lastX, lastY] = []) => {
    const signMap = boards.shift();
    const markerMap = signMap.map((row, y) => row.map((_, x) => (x === lastX && y === lastY ? { type: "point" } : null)));
    render(h(Goban, { ...settings, signMap, markerMap, onVertexClick: (_, vertex) => draw(vertex) }), document.body);
  };
  draw();
};
