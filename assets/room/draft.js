// What has been typed or picked, kept through a reload, a lost network and a restart.

import { post } from "./link.js";

const KEY = "draft";
const RETRY_MS = 1500;

/** @typedef {{ subject: string, round: string, given: string, isSent: boolean }} Kept */

export class Draft {
  /**
   * @param {string} subject Whose answer it is, and to what.
   * @param {string} round
   */
  constructor(subject, round) {
    const last = load();
    /** @type {Kept} */
    this.kept = last?.subject === subject && last.round === round ? last : { subject, round, given: "", isSent: false };
    this.isClosed = false;
  }

  /** @param {Partial<Kept>} change */
  keep(change) {
    Object.assign(this.kept, change);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.kept));
    } catch {
      // A browser that stores nothing loses the draft on a reload, and works otherwise.
    }
  }

  /**
   * Tries until the computer has answered. Sending twice does no harm.
   * @returns {Promise<string | null>} Why it was not taken.
   */
  async send() {
    this.keep({ isSent: true });
    while (!this.isClosed) {
      /** @type {import("./types").Reply<import("./types").Receipt>} */
      const reply = await post("/api/answer", { round: this.kept.round, given: this.kept.given });
      if (this.isClosed || (reply.ok && reply.body.status === "stored")) break;
      if (reply.ok || ![0, 408, 429].includes(reply.status)) {
        this.keep({ isSent: false });
        return reply.ok ? reply.body.why : reply.why;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return null;
  }

  /** Its question has left the screen. */
  close() {
    this.isClosed = true;
  }
}

/** @returns {Kept | null} */
function load() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
