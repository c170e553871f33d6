// The top of the page: who this is, their team, and the time that is left.

import { announce, element, fill, part, say } from "./dom.js";

const HURRY_SECONDS = 10;

let ticker = 0;
/** The most time that this round has been seen to have, which is the fuse's whole length. */
let longest = { round: "", ms: 1 };

/** @param {import("./types").State} state */
export function showBar({ name, team, clock, round }) {
  longest = { round: round ?? "", ms: Math.max(round === longest.round ? longest.ms : 1, clock?.left_ms ?? 0) };
  document.body.className = team ? `seat-${team.seat}` : "";
  const who = element("p", { class: "who" }, element("b", {}, name), team && element("span", {}, team.name));
  clearInterval(ticker);
  fill(part("bar"), element("img", { src: "/icon.svg", alt: "" }), who, ...(clock ? countdown(clock) : []));
}

/** @param {import("./types").Clock} clock */
function countdown({ left_ms, running }) {
  const time = element("p", { class: "time", role: "timer", "aria-label": say("room-time-left") });
  const fuse = element("div", { class: "fuse" });
  const since = Date.now();
  const tick = () => {
    const left = Math.max(0, left_ms - (running ? Date.now() - since : 0));
    const seconds = Math.ceil(left / 1000);
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (shown !== time.textContent && seconds === HURRY_SECONDS) announce(`${say("room-time-left")}: ${shown}`);
    time.textContent = shown;
    fuse.style.transform = `scaleX(${left / longest.ms})`;
    for (const it of [time, fuse]) it.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  };
  tick();
  ticker = setInterval(tick, 250);
  return [time, fuse];
}
