// Playing against the computer. Its moves vary, so nothing here depends on which one it picks.

import {
  alert, button, diagram, expectBoard, expectResult, field, play, point, square, startGo, startTicTacToe, status, stones,
  switchOn,
} from "./support/play.js";
import { expect, test } from "./support/test.js";
import { holdQuestions } from "./support/worker.js";

const GAMES = {
  "tic-tac-toe": (page, level) => startTicTacToe(page, { computer: level }),
  Go: (page, level) => startGo(page, { computer: { Viegls: "3. Viegls", Grūts: "10. Grūts" }[level] }),
};
const WORKERS = { "tic-tac-toe": "worker", Go: "go_worker" };

const expectNoWorker = (page) => expect.poll(() => page.workers().length).toBe(0);

/** Makes the person's moves until the game has a result. */
async function playOut(page, move) {
  for (;;) {
    await expect(status(page)).not.toContainText(/domā|Meklēju/);
    if (await page.locator("[data-result]").count()) return;
    await expect(alert(page)).toHaveCount(0);
    await move();
  }
}

for (const [game, start] of Object.entries(GAMES)) {
  test.describe(game, () => {
    test("the computer shows that it thinks, keeps its turn, and answers", async ({ page }) => {
      const questions = await holdQuestions(page);
      await start(page, "Grūts");
      expect(page.workers()).toEqual([]);
      await play(page, "B2");
      await expect(status(page)).toContainText(/Dators .* domā/);
      await point(page, "A1").click({ force: true });
      await expect(alert(page)).toContainText("datora gājiens");
      await expect(stones(page)).toHaveCount(1);

      await questions.release();
      await expect(stones(page)).toHaveCount(2);
      await button(page, "Atsaukt gājienu").click();
      await expect(stones(page)).toHaveCount(0);
    });

    for (const [leaving, leave] of [
      ["undo", (page) => button(page, "Atsaukt gājienu").click()],
      ["a new game", (page) => button(page, "Jauna spēle").click()],
    ]) {
      test(`${leaving} stops the thinking`, async ({ page }) => {
        const questions = await holdQuestions(page);
        await start(page, "Grūts");
        await play(page, "B2");
        await questions.asked();
        await leave(page);
        await expectNoWorker(page);
        await expect(status(page)).not.toContainText("domā");
        await expect(stones(page)).toHaveCount(0);
      });
    }

    test("it plays on while the player looks back, and after an undone move is replayed and the page reloaded", async ({ page }) => {
      const questions = await holdQuestions(page);
      await start(page, "Viegls");
      await play(page, "B2");
      await button(page, "Solis atpakaļ").click();
      await questions.release();
      await expect(field(page, "Gājiena numurs")).toHaveAttribute("max", "2");
      await expect(stones(page)).toHaveCount(0);
      await button(page, "Atpakaļ uz spēli").click();
      await expect(status(page)).toContainText(/Tu \(.*\): B2.*Tavs gājiens.*Pēdējais gājiens/);

      await button(page, "Atsaukt gājienu").click();
      await play(page, "B2");
      await page.reload();
      await questions.release();
      await expect(stones(page)).toHaveCount(2);
    });

    test("a hint points at a free point and plays nothing", async ({ page }) => {
      await start(page, "Viegls");
      await button(page, "Padoms").click();
      await expect(status(page)).toContainText(/Padoms: [A-J]\d/);
      await expect(page.getByRole("gridcell", { name: "tukšs, padoms" })).toBeFocused();
      await expect(stones(page)).toHaveCount(0);
    });

    for (const file of [`${WORKERS[game]}_loader.js`, `${WORKERS[game]}_bg.wasm`]) {
      test(`if ${file} does not load, the page says so and can try again`, async ({ page, context, faults }) => {
        faults.allow(/Failed to (load|fetch)/);
        await context.route(`**/${file}`, (route) => route.abort());
        await start(page, "Viegls");
        await play(page, "B2");
        await expect(alert(page)).toContainText("Datoram neizdevās atbildēt");
        await expect(stones(page)).toHaveCount(1);

        await context.unrouteAll();
        await button(page, "Ļaut datoram spēlēt").click();
        await expect(stones(page)).toHaveCount(2);
      });
    }
  });
}

test("Hard does not lose a whole round of tic-tac-toe, and begins the next", async ({ page }) => {
  await GAMES["tic-tac-toe"](page, "Grūts");
  await playOut(page, () => page.getByRole("gridcell", { name: "tukšs" }).first().click());
  await expectResult(page, /^(o|draw)$/);
  await button(page, "Turpināt").click();
  await expect.poll(async () => (await diagram(page)).join("").replaceAll(".", "")).toBe("O");
});

test("a hint gives its reason and what is proved", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, "A1 A2 B1 B2");
  await button(page, "Padoms").click();
  await expect(status(page)).toContainText("Padoms: C1 – tas uzvar. X var uzvarēt 1 gājienā.");
  await expectBoard(page, "... OO. XX.");
});

test("the computer ends a game of Go against someone who only passes", async ({ page }) => {
  await startGo(page, { rules: "Ķīniešu", ...square(5), computer: "3. Viegls" });
  await playOut(page, () => play(page, "pass"));
  await button(page, "Apstiprināt rezultātu").click();
  await expectResult(page, /^W\+/);
});

test("the estimate says who leads and who owns what", async ({ page }) => {
  await startGo(page, { rules: "Ķīniešu", Handikaps: 9 });
  await switchOn(page, "Teritorijas novērtējums");
  await expect(page.getByText("Novērtējums: melnie vadībā")).toBeInViewport();
  await expect(page.getByRole("gridcell", { name: "visticamāk, melno" }).first()).toBeVisible();
});

test("a game of tic-tac-toe never loads the Go opponent", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("worker") && fetched.push(request.url()));
  await GAMES["tic-tac-toe"](page, "Viegls");
  await play(page, "B2");
  await expect(stones(page)).toHaveCount(2);
  expect(fetched).not.toEqual([]);
  expect(fetched.filter((url) => url.includes("go_worker"))).toEqual([]);
});
