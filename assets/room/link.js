// Talks to the teacher's computer, and finds it again by itself.

import { fill, part, say } from "./dom.js";

/** The computer sends something every five seconds. */
const SILENCE_MS = 12000;
const REQUEST_MS = 10000;
const RETRY_MS = 1000;
/** A shorter gap is not worth a warning. */
const GRACE_MS = 1500;

let line = new AbortController();
/** @type {() => void} */
let stopWaiting = () => {};
/** @type {number | undefined} */
let warning;

/**
 * @template Body
 * @param {string} path
 * @param {RequestInit} options
 * @param {number} patience In milliseconds.
 * @returns {Promise<import("./types").Reply<Body>>}
 */
export async function request(path, options = {}, patience = REQUEST_MS) {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), patience);
  try {
    const response = await fetch(path, { ...options, signal: attempt.signal });
    const body = await response.json();
    return response.ok ? { ok: true, body } : { ok: false, status: response.status, why: body.why };
  } catch {
    return { ok: false, status: 0, why: say("room-unreachable") };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template Body
 * @param {string} path
 * @param {object} body
 * @returns {Promise<import("./types").Reply<Body>>}
 */
export function post(path, body = {}) {
  return request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/**
 * Follows the lesson for as long as the page is open.
 * @param {(state: import("./types").State) => void} onState
 * @param {(stranger: import("./types").Stranger) => void} onStranger
 */
export async function follow(onState, onStranger) {
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  for (;;) {
    line = new AbortController();
    await listen(line, onState, onStranger).catch(warnSoon);
    if (line.signal.aborted) continue;
    await new Promise((resolve) => {
      stopWaiting = () => resolve(undefined);
      setTimeout(resolve, RETRY_MS * (1 + Math.random()));
    });
  }
}

export function reconnect() {
  line.abort();
  stopWaiting();
}

/**
 * Reads the events itself, since `EventSource` hides both the status and the heartbeat.
 * @param {AbortController} attempt
 * @param {Parameters<typeof follow>[0]} onState
 * @param {Parameters<typeof follow>[1]} onStranger
 */
async function listen(attempt, onState, onStranger) {
  let watchdog = setTimeout(() => attempt.abort(), SILENCE_MS);
  try {
    const response = await fetch("/api/events", { signal: attempt.signal });
    if (response.status === 401) {
      const stranger = await response.json();
      clearWarning();
      return onStranger(stranger);
    }
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let unread = "";
    for (;;) {
      const { done, value } = await reader.read();
      if (done) return;
      clearWarning();
      clearTimeout(watchdog);
      watchdog = setTimeout(() => attempt.abort(), SILENCE_MS);
      const events = (unread + decoder.decode(value, { stream: true })).split("\n\n");
      unread = events.pop() ?? "";
      const newest = events.filter((event) => event.startsWith("data:")).pop();
      if (newest) onState(JSON.parse(newest.slice("data:".length)));
    }
  } finally {
    clearTimeout(watchdog);
  }
}

function warnSoon() {
  warning = warning ?? setTimeout(() => fill(part("offline"), say("room-offline")), GRACE_MS);
}

function clearWarning() {
  clearTimeout(warning);
  warning = undefined;
  fill(part("offline"));
}
