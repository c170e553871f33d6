// Joining: with the code on a slip, or by name with the teacher's consent.

import { button, element, field, fill, form, icon, notice, part, say } from "./dom.js";
import { post, reconnect, request } from "./link.js";

/** @param {import("./types").Stranger} stranger */
export function showDoor(stranger) {
  const typed = document.querySelector("input")?.value ?? "";
  Object.assign(part("main").dataset, { stage: "", round: "" });
  document.body.className = "";
  fill(part("bar"));
  fill(part("dock"));
  fill(part("main"), stranger.knock ? knocking(stranger.knock) : codeForm(stranger));
  const input = document.querySelector("input");
  if (input && stranger.standing === "unknown") input.value = typed;
}

export async function leave() {
  await post("/api/leave");
  reconnect();
}

/** @param {import("./types").Stranger} stranger */
function codeForm(stranger) {
  const input = field({ id: "code", autocapitalize: "characters", maxlength: "16", placeholder: "••• •••", enterkeyhint: "go" });
  const submit = element("button", { class: "primary wide" }, say("room-join"), icon("forward"));
  const problem = element("div", { role: "alert" });
  if (stranger.standing !== "unknown") warn(problem, say(stranger.standing === "refused" ? "room-refused" : "room-lapsed"));
  const join = async () => {
    if (!input.value.trim()) return input.focus();
    submit.disabled = true;
    await enter("/api/join", { code: input.value }, problem);
    submit.disabled = false;
  };
  const label = element("label", { for: "code" }, say("room-code"));
  const byName = stranger.names && button("quiet", () => showNames(stranger, problem), say("room-no-slip"));
  return notice("Math Duel", form("card join", join, label, input, problem, submit), byName);
}

/**
 * @param {import("./types").Stranger} stranger
 * @param {HTMLElement} lastProblem
 */
async function showNames(stranger, lastProblem) {
  /** @type {import("./types").Reply<import("./types").Names>} */
  const reply = await request("/api/join/names");
  if (!reply.ok) return warn(lastProblem, reply.why);
  const problem = element("div", { role: "alert" });
  const names = reply.body.students.map(({ id, name }) => button("", () => enter("/api/join/knock", { student: id }, problem), name));
  const title = element("h1", { tabindex: "-1" }, say("room-who"));
  fill(part("main"), element("section", { class: "names" }, title, element("div", {}, ...names)));
  fill(part("dock"), problem, button("quiet wide", () => showDoor(stranger), icon("left"), say("room-have-code")));
  title.focus();
}

/** @param {{ name: string, number: number }} knock */
function knocking({ name, number }) {
  const badge = element("p", { class: "number" }, String(number));
  return notice(name, element("p", {}, say("room-knocking")), badge, button("quiet", leave, say("ui-cancel")));
}

/**
 * @param {string} path
 * @param {object} claim
 * @param {HTMLElement} problem
 */
async function enter(path, claim, problem) {
  const reply = await post(path, claim);
  if (reply.ok) reconnect();
  else warn(problem, reply.why);
}

/**
 * @param {HTMLElement} place
 * @param {string} why
 */
function warn(place, why) {
  fill(place, element("p", { class: "note warning" }, why));
}
