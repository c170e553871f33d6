// Runs `mathduel host` on the loopback address, with a made-up class in a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const CLASS = "Made up";

/** @typedef {{ url: string, students: { name: string, code: string }[] }} Opening */

export class Program {
  /**
   * @param {string[]} command The program's path, after `wine` if need be.
   * @param {string[]} names
   */
  constructor(command, names, language = "en") {
    if (command.length === 0) throw new Error("Give the path of the program.");
    this.folder = mkdtempSync(join(tmpdir(), "mathduel-"));
    this.data = join(this.folder, "data");
    /** @type {string} */
    this.path = command[0];
    /** @type {string[]} */
    this.arguments = [...command.slice(1), "--data-dir", this.data, "--lang", language, "--json"];
    this.listen = "127.0.0.1:0";
    /** @type {import("node:child_process").ChildProcess | null} */
    this.running = null;
    process.once("exit", () => this.remove());
    cpSync(fileURLToPath(new URL("../fixtures/room", import.meta.url)), this.data, { recursive: true });
    const list = join(this.folder, "class.txt");
    writeFileSync(list, names.join("\n"));
    this.run("roster", "import", list, "--class", CLASS);
  }

  /** @param {string[]} words */
  run(...words) {
    return execFileSync(this.path, [...this.arguments, ...words], { encoding: "utf8", maxBuffer: 1 << 26 });
  }

  /**
   * Started again, it listens on the same port.
   * @param {string[]} options
   * @returns {Promise<Opening>}
   */
  async host(...options) {
    const words = [...this.arguments, "host", "--class", CLASS, "--listen", this.listen, "--seed", "1", ...options];
    const running = spawn(this.path, words, { stdio: ["ignore", "pipe", "inherit"] });
    this.running = running;
    for await (const line of createInterface(running.stdout)) {
      const opening = JSON.parse(line);
      this.listen = new URL(opening.url).host;
      return opening;
    }
    throw new Error("The host ended at once.");
  }

  /** As a power cut would. */
  async kill() {
    if (this.running?.kill("SIGKILL")) await once(this.running, "exit");
  }

  /** The class's log as the teacher exports it: a line an answer. */
  answers() {
    const file = join(this.folder, "answers.csv");
    this.run("report", "--class", CLASS, "--answers", "--out", file);
    return readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
  }

  remove() {
    this.running?.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
