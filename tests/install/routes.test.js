// The routes by which the scripts get their tools, for an ordinary user and against stand-ins.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { bareMachine, script } from "./machine.js";

const printVersions = "source scripts/lib/tools.sh; echo $RUST $TRUNK $BINARYEN $WASM_BINDGEN $NODE $ACTIONLINT";
const [RUST, TRUNK, BINARYEN, BINDGEN, NODE, ACTIONLINT] = execFileSync("bash", ["-c", printVersions], { encoding: "utf8" }).split(/\s/);

const TRUNK_URL = `github.com/trunk-rs/trunk/releases/download/v${TRUNK}/trunk-x86_64-unknown-linux-gnu.tar.gz`;
const AT_A_TERMINAL = "at_terminal() { true; };";

function publishTrunk(machine, body = `echo trunk ${TRUNK}`) {
  machine.publish(TRUNK_URL, "trunk-x86_64-unknown-linux-gnu.tar.gz.sha256", machine.archive(["trunk"], body));
}

/** An apt that can install a C compiler, behind a sudo that wants a password and answers `-v` with `asked`. */
async function debian(t, asked = 'echo >"$HOME/unlocked"') {
  const machine = await bareMachine(t);
  machine.program("sudo", `if [ "$1" = -v ]; then ${asked}; else shift; [ -f "$HOME/unlocked" ] && "$@"; fi`);
  machine.program("true", "");
  machine.program("timeout", 'shift; "$@"');
  machine.program("apt-get", 'case "$*" in *build-essential) cp "$HOME/bin/true" "$HOME/bin/cc" ;; esac');
  return machine;
}

describe("a download", { concurrency: 4 }, () => {
  for (const [system, rust, bindgen, binaryen, node, go] of [
    ["Linux x86_64", "x86_64-unknown-linux-gnu", "x86_64-unknown-linux-musl", "x86_64-linux", "linux-x64", "linux_amd64"],
    ["Darwin arm64", "aarch64-apple-darwin", "aarch64-apple-darwin", "arm64-macos", "darwin-arm64", "darwin_arm64"],
  ]) {
    test(`gives ${system} its tools once, with nothing compiled`, async (t) => {
      const machine = await bareMachine(t, { system });
      const release = (folder, name, version, programs, sums) =>
        machine.publish(`${folder}/${name}.tar.gz`, sums.replace("*", `${name}.tar.gz`), machine.archive(programs, `echo ${version}`));
      const github = (project, tag) => `github.com/${project}/releases/download/${tag}`;
      const [bindgens, nodes, binaryens] = [`wasm-bindgen-${BINDGEN}-${bindgen}`, `node-v${NODE}-${node}`, `binaryen-version_${BINARYEN}`];
      release(github("trunk-rs/trunk", `v${TRUNK}`), `trunk-${rust}`, TRUNK, ["trunk"], "*.sha256");
      release(github("WebAssembly/binaryen", `version_${BINARYEN}`), `${binaryens}-${binaryen}`, BINARYEN, [`${binaryens}/bin/wasm-opt`], "*.sha256");
      release(github("wasm-bindgen/wasm-bindgen", BINDGEN), bindgens, BINDGEN, [`${bindgens}/wasm-bindgen`, `${bindgens}/wasm-bindgen-test-runner`], "*.sha256sum");
      release(`nodejs.org/dist/v${NODE}`, nodes, NODE, [`${nodes}/bin/node`, `${nodes}/bin/npm`], "SHASUMS256.txt");
      release(github("rhysd/actionlint", `v${ACTIONLINT}`), `actionlint_${ACTIONLINT}_${go}`, ACTIONLINT, ["actionlint"], `actionlint_${ACTIONLINT}_checksums.txt`);

      const needAll = "for tool in trunk wasm_opt wasm_bindgen node actionlint; do need $tool $tool; done";
      const first = await machine.run(needAll);
      assert.ok(first.ok, first.said);
      assert.doesNotMatch(first.said, /compiling/);
      assert.deepEqual(await machine.run(needAll), { ok: true, printed: "", said: "" });
    });
  }

  test("of Rust goes into the cache, where a later shell finds it", async (t) => {
    const machine = await bareMachine(t);
    const rustup = script(`mkdir -p "$RUSTUP_HOME"; if [ "$1" = --print ]; then echo "$RUSTUP_HOME"; else echo ${RUST}; fi`);
    const init = `mkdir -p "$CARGO_HOME/bin"; cd "$CARGO_HOME/bin"
      for name in rustup rustc cargo; do echo '${rustup}' >$name; chmod +x $name; done`;
    machine.publish("static.rust-lang.org/rustup/dist/x86_64-unknown-linux-gnu/rustup-init", "rustup-init.sha256", script(init));
    assert.ok((await machine.run("need rust Rust")).ok);
    const { printed } = await machine.run(`env -i HOME="$HOME" PATH="$HOME/bin" bash --norc -c '. scripts/env; rustc --print'`);
    assert.match(printed, /\.cache\/laukums\/rustup$/m);
  });

  test("uses wget where there is no curl", async (t) => {
    const machine = await bareMachine(t, { tools: ["wget"] });
    publishTrunk(machine);
    assert.ok((await machine.run("need trunk Trunk")).ok);
  });

  test("with the wrong checksum is never run", async (t) => {
    const machine = await bareMachine(t);
    publishTrunk(machine);
    machine.files.set(TRUNK_URL, machine.archive(["trunk"], 'echo ran >>"$HOME/calls"'));
    const { ok, said } = await machine.run("need trunk Trunk");
    assert.ok(!ok);
    assert.match(said, /does not match its published checksum/);
    assert.match(said, /^ {2}cargo install trunk --version/m);
    assert.equal(machine.calls(), "");
  });

  for (const [fault, spoil] of Object.entries({
    "has no checksum": (machine) => machine.files.delete(`${TRUNK_URL}.sha256`),
    "never ends": (machine) => machine.files.set(TRUNK_URL, null),
    "cannot run here": (machine) => publishTrunk(machine, "exit 1"),
  })) {
    test(`that ${fault} gives way to compiling`, { timeout: 20_000 }, async (t) => {
      const machine = await bareMachine(t);
      publishTrunk(machine);
      spoil(machine);
      machine.program("cargo", `echo '${script(`echo ${TRUNK}`)}' >"$HOME/bin/trunk"; chmod +x "$HOME/bin/trunk"`);
      assert.ok((await machine.run("need trunk Trunk", { LAUKUMS_DOWNLOAD_SECONDS: "2" })).ok);
      assert.match(machine.calls(), /^cargo install/);
    });
  }

  test("of Chrome, which has no checksum, waits for consent", async (t) => {
    const machine = await bareMachine(t, { tools: ["curl", "unzip"] });
    const refused = await machine.run("need_chromium");
    assert.match(refused.said, /^ {2}export LAUKUMS_DOWNLOAD_CHROME=yes/m);
    assert.doesNotMatch(refused.said, /downloading/);
    const agreed = await machine.run(`${AT_A_TERMINAL} need_chromium <<<y`);
    assert.match(agreed.said, /downloading .*chrome-linux64\.zip/);
  });
});

describe("a system package", { concurrency: 4 }, () => {
  test("is installed through sudo at a terminal", async (t) => {
    const machine = await debian(t);
    const { ok, said } = await machine.run(`${AT_A_TERMINAL} need linker cc`);
    assert.ok(ok, said);
    assert.match(said, /sudo is needed for: apt-get install build-essential/);
  });

  test("is named in a command to type when there is no terminal", async (t) => {
    const machine = await debian(t);
    const { ok, said } = await machine.run("need linker cc");
    assert.ok(!ok);
    assert.match(said, /^ {2}sudo apt-get update && sudo apt-get install build-essential$/m);
    assert.doesNotMatch(machine.calls(), /sudo -v|apt-get/);
  });

  test("is not asked for again after sudo was refused", async (t) => {
    const machine = await debian(t, "false");
    const { said } = await machine.run(`${AT_A_TERMINAL} obtain linker cc || obtain shellcheck ShellCheck`);
    assert.match(said, /could not install ShellCheck/);
    assert.equal(machine.calls().match(/sudo -v/g).length, 1);
  });

  test("has its own commands on a Mac", async (t) => {
    const machine = await bareMachine(t, { system: "Darwin arm64" });
    machine.program("cc", "exit 1");
    assert.match((await machine.run("need linker cc")).said, /^ {2}xcode-select --install$/m);
    assert.match((await machine.run("need shellcheck ShellCheck")).said, /^ {2}brew install shellcheck/m);
  });
});
