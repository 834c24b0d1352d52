// The main path of every feature, in Firefox and in WebKit, the engine of Safari.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { Device } from "./support/device.js";
import { launchFirefox, launchWebKit } from "./support/engines.js";
import { startLive } from "./support/live.js";
import { LEFT_IN_ATARI } from "./support/review.js";

const THINKING_MILLIS = 90_000;
const PROBLEM = "(;SZ[5]AB[ab][bc][cb]AW[bb]C[Nosit];B[ba]C[Pareizi])";

const stone = (point, kind) => `[data-point="${point}"][data-stone="${kind}"]`;

function asFile(name, bytes) {
  const path = base.info().outputPath(name);
  writeFileSync(path, bytes);
  return path;
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  let browser;
  const test = base.extend({
    // Opens the site in a new profile.
    async open({ baseURL }, use) {
      const [faults, devices] = [[], []];
      await use(async (address) => {
        const device = new Device(await browser.open(faults), baseURL);
        devices.push(device);
        await device.visit(address);
        return device;
      });
      await Promise.all(devices.map((device) => device.close()));
      expect(faults).toEqual([]);
    },
  });

  test.describe(`in ${name}`, () => {
    test.describe.configure({ mode: "default" });
    test.beforeAll(async () => (browser = await launch()));
    test.afterAll(() => browser.close());

    test("tic-tac-toe is won, and is there after a reload from the offline copy", async ({ open }) => {
      const device = await open("./");
      await device.press("Sākt spēli");
      await device.click("fieldset button, [role=group] button");
      await device.play("A1 A2 B2 A3 C3");
      await device.sees("[data-result=x]");
      await expect.poll(() => device.tab.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      await device.reload();
      await device.sees("[data-result=x]");
    });

    test("the computer answers in renju under a clock, to a move made by keyboard", async ({ open }) => {
      const device = await open("#/pieci");
      await device.choose("Pret datoru");
      await device.choose("Rendzju");
      await device.select("Pulkstenis", "1 min");
      await device.press("Sākt spēli");
      await device.sees("[role=timer]");
      await device.tab.type("c3 ", () => document.querySelector("[role=grid] [tabindex='0']"));
      await device.sees(stone("C3", "x"));
      await device.sees("[data-stone=o]");
    });

    test("Go is played through a capture to a count, and saved as SGF", async ({ open }) => {
      const device = await open("#/go");
      await device.choose("Ķīniešu");
      await device.press("Sākt spēli");
      await device.play("A2 A1 B1");
      await device.sees('[data-point="A1"]:not([data-stone])');
      await device.press("Izlaist gājienu");
      await device.reads("izlaida");
      await device.press("Izlaist gājienu");
      await device.sees('[data-result="B+73.5"]');
      await device.press("Apstiprināt rezultātu");
      // This is downloaded once the game is over, and may move the tools from under the click.
      await device.sees("label", "Datora ieteikumi");
      expect(await device.take("Saglabāt SGF")).toContain("RE[B+73.5]");
    });

    test("a record in an old encoding is reviewed by KataGo's network, which then suggests moves", async ({ open }) => {
      const device = await open("#/go");
      const record = LEFT_IN_ATARI.replace("SZ[7]", "SZ[7]CA[ISO-8859-13]PB[J\xE2nis]");
      await device.pick("Atvērt SGF", asFile("game.sgf", Buffer.from(record, "latin1")));
      await device.reads("Jānis");
      await device.press("Analizēt spēli");
      await device.sees("[data-mistake][data-reason=atari]", "", THINKING_MILLIS);
      await device.reads("Vērtē KataGo tīkls");
      await device.choose("Datora ieteikumi");
      await device.sees("[data-candidate]", "", THINKING_MILLIS);
    });

    test("a first lesson is solved, and a training is begun", async ({ open }) => {
      const device = await open("#/macies");
      await device.press("Sākt mācīties");
      await device.play("D3");
      await device.sees("[data-verdict=right]");
      await device.visit("#/sodien");
      await device.press("Sākt treniņu");
      await device.press("Cits uzdevums");
      await device.visit("#/sodien");
      await device.sees("button", "Turpināt treniņu");
    });

    test("a position and its comment survive a reload", async ({ open }) => {
      const device = await open("#/go");
      await device.press("Izveidot pozīciju");
      await device.play("C3 D4");
      await device.type("Komentārs", "Kur likt?");
      await device.press("Gatavs");
      await device.reads("Kur likt?");
      await device.reload();
      await device.sees(stone("D4", "black"));
      await device.reads("Kur likt?");
    });

    test("homework goes out by link, and a result comes back", async ({ open }) => {
      const teacher = await open("#/go");
      await teacher.pick("Atvērt SGF", asFile("set.sgf", PROBLEM + PROBLEM.replace("SZ[5]", "SZ[6]")));
      const pupil = await open(await teacher.take("Kopīgot saiti"));
      await pupil.play("B5");
      await pupil.sees("[data-verdict=right]");
      await pupil.type("Tavs vārds", "Anna");
      await teacher.visit(await pupil.take("Nosūtīt rezultātu"));
      await teacher.sees("tbody tr", "Anna1");
    });

    test("friends play by links", async ({ open }) => {
      const inviter = await open("./");
      await inviter.choose("Ar draugu");
      await inviter.press("Sākt spēli");
      await inviter.play("B2");
      const friend = await open(await inviter.take("Nosūtīt gājienu"));
      await friend.play("A1");
      await inviter.visit(await friend.take("Nosūtīt gājienu"));
      await inviter.sees(stone("A1", "o"));
    });

    test("friends play live", async ({ open }) => {
      const live = await startLive();
      try {
        const inviter = await open(live.url);
        await inviter.choose("Ar draugu");
        await inviter.press("Sākt spēli");
        const friend = await open(await inviter.take("Uzaicināt draugu"));
        await inviter.reads("Draugs ir šeit");
        await inviter.play("B2");
        await friend.sees(stone("B2", "x"));
        await friend.play("A1");
        await inviter.sees(stone("A1", "o"));
        for (const device of [inviter, friend]) await device.tab.goto("about:blank");
      } finally {
        await live.stop();
      }
    });

    test("the page starts though its stylesheet comes late", async ({ open }) => {
      const serve = sirv("dist");
      const server = createServer((request, response) => setTimeout(serve, request.url.endsWith(".css") ? 1500 : 0, request, response));
      await once(server.listen(0, "127.0.0.1"), "listening");
      const device = await open(`http://127.0.0.1:${server.address().port}/`);
      await device.sees("button", "Sākt spēli").finally(() => server.close());
    });

    for (const format of [1, 2]) {
      test(`games of format ${format} move into the database, and an export carries them on`, async ({ open }) => {
        const { storage, games } = JSON.parse(readFileSync(`tests/cases/releases/${format}.json`, "utf8"));
        const saves = (values) => Object.keys(values).filter((key) => key.startsWith("laukums:game:"));
        const expectAll = async (device) => {
          for (const { name } of games) await device.reads(name);
          expect(await device.count("main li")).toBe(saves(storage).length);
        };
        const device = await open("404.html");
        await device.tab.evaluate((storage) => void Object.assign(localStorage, storage), storage);
        await device.visit("#/speles");
        await expect.poll(async () => saves(await device.tab.evaluate(() => ({ ...localStorage })))).toEqual([]);
        await device.reload();
        await expectAll(device);

        const file = asFile("LAUKUMS.JSON", await device.take("Eksportēt visas"));
        const other = await open("#/speles");
        await other.pick("Importēt", file);
        await expectAll(other);
      });
    }
  });
}
