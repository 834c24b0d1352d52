// Records homework that is under way in the build of format 2: the teacher's storage, the link, and
// the storage of a pupil who has solved the second problem. Usage: node tests/record/homework.js DIST

import { writeFileSync } from "node:fs";
import { Site } from "../../benches/browser/site.js";
import { button, copyLink, expectVerdict, field, fill, play, square } from "../e2e/support/play.js";

const site = await Site.serve(process.argv[2]);
const [teacher, pupil] = [(await site.openAnother({})).page, (await site.openAnother({})).page];
await teacher.context().grantPermissions(["clipboard-read", "clipboard-write"]);

await teacher.goto("./#/go");
await fill(teacher, square(5));
await button(teacher, "Izveidot pozīciju").click();
for (const answer of ["B4", "C3", "D2"]) {
  if (answer !== "B4") await button(teacher, "Pievienot pozīciju").click();
  await play(teacher, "A5");
  await field(teacher, "Balts kauliņš").check();
  await play(teacher, "E1");
  await field(teacher, "Komentārs").fill("Kur iet?");
  await field(teacher, "Gājieni").check();
  await play(teacher, answer);
  await field(teacher, "Šī ir pareiza atbilde").check();
}
const link = await copyLink(teacher);

await pupil.goto(link);
await button(pupil, "Cits uzdevums").click();
await play(pupil, "C3");
await expectVerdict(pupil, "right");

const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const homework = { teacher: await storage(teacher), link: link.slice(link.indexOf("#")), pupil: await storage(pupil) };
writeFileSync("tests/cases/releases/2-homework.json", `${JSON.stringify(homework, null, 1)}\n`);
await site.close();
