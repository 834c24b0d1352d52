// Takes the pictures of the manual. Usage: node tests/record/pictures.js DIST

import { Site } from "../../benches/browser/site.js";
import { followAnswers } from "../e2e/support/learning.js";
import { PHONE, button, copyLink, field, followMenu, pickSgf, play, square, startFive, startTicTacToe, status, stones } from "../e2e/support/play.js";

const WIDE = { viewport: { width: 1200, height: 720 } };
const site = await Site.serve(process.argv[2]);

async function open(device) {
  const { page } = await site.openAnother({ ...device, deviceScaleFactor: 1.5, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });
  return page;
}

async function shot(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  await page.waitForTimeout(500);
  return page.screenshot();
}

async function sideBySide(name, shots) {
  const { page } = await site.openAnother({ viewport: { width: 3000, height: 800 } });
  const image = (it) => `<img height="640" style="border-radius: 12px" src="data:image/png;base64,${it.toString("base64")}">`;
  await page.setContent(`<main style="display: inline-flex; gap: 16px; padding: 16px; background: #8a8578">${shots.map(image).join("")}</main>`);
  await page.locator("main").screenshot({ path: `docs/pictures/${name}.jpg`, quality: 82 });
}

const phone = await open(PHONE);
await phone.goto("./#/go");
await button(phone, "Sākt spēli").waitFor();
const form = await shot(phone);
await startTicTacToe(phone, { ...square(5), "Uzvaras virknes garums": 4 });
await play(phone, "C3 C2 B2 D3 D4 B3 E5");
const crosses = await shot(phone);
await startFive(phone, { rules: "Rendzju" });
await play(phone, "I8 G7 J8 I7 H9 K6 H10 J10");
await sideBySide("playing", [form, crosses, await shot(phone)]);

const wide = await open(WIDE);
await wide.goto("./#/go");
await pickSgf(wide, "benches/browser/games/19x19.sgf");
await button(wide, "Analizēt spēli").click();
await button(wide, "Rādīt kļūdas").click({ timeout: 300_000 });
const review = await shot(wide);
await sideBySide("review", [review]);

const learner = await open({ ...PHONE, colorScheme: "dark" });
await learner.goto("./#/macies/go-atari");
await stones(learner).first().waitFor();
const lesson = await shot(learner);
await learner.goto("./#/sodien");
await button(learner, "Sākt treniņu").waitFor();
const today = await shot(learner);
await learner.goto("./#/macies/kill");
await stones(learner).first().waitFor();
await sideBySide("learning", [lesson, today, await shot(learner)]);
await sideBySide("overview", [review, crosses, lesson]);

await followMenu(wide, "Mājasdarbi");
await button(wide, "Jauns mājasdarbs").click();
await field(wide, "Nosaukums").fill("3. nedēļa");
await field(wide, "Skaits").selectOption("3");
await button(wide, "Pievienot").click();
await wide.getByRole("list", { name: "Uzdevumi" }).getByRole("button").nth(2).waitFor();
const link = await copyLink(wide);
const solver = await open(PHONE);
await solver.goto(link);
await button(solver, "Rādīt atbildi").waitFor();
const answers = await followAnswers(solver);
for (const [name, moves] of [["Pirmais skolēns", answers], ["Otrais skolēns", ["A1"]]]) {
  const pupil = await open(PHONE);
  await pupil.goto(link);
  for (const move of moves) await play(pupil, move).then(() => pupil.waitForTimeout(1500));
  await field(pupil, "Tavs vārds").fill(name);
  await wide.goto(await copyLink(pupil, "Nosūtīt rezultātu"));
  await status(wide).getByText("ezultāts").waitFor();
}
await sideBySide("teaching", [await shot(wide)]);
await site.close();
