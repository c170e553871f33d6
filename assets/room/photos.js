// The teacher's phone as a camera for answer cards.

import { element, fill, icon, notice, part, say } from "./dom.js";
import { post, request } from "./link.js";

const UPLOAD_MS = 90000;

const outcome = element("div", { role: "status" });

/**
 * @param {string} text
 * @param {string} look
 */
function tell(text, look) {
  fill(outcome, element("p", { class: `note ${look}` }, text));
}

async function start() {
  fill(part("main"), notice(say("room-photos-title"), element("p", {}, say("room-photos-advice")), outcome));
  const secret = location.hash.slice(1);
  if (secret) {
    const claimed = await post("/api/photos/claim", { secret });
    if (!claimed.ok) return tell(claimed.why, "warning");
    history.replaceState(null, "", location.pathname);
  }
  const input = element("input", { type: "file", accept: "image/jpeg,image/png", capture: "environment", class: "unseen" });
  input.addEventListener("change", async () => {
    const photo = input.files?.[0];
    if (!photo) return;
    tell(say("room-photos-reading"), "");
    /** @type {import("./types").Reply<{ news: string }>} */
    const reply = await request("/api/photos", { method: "POST", body: photo }, UPLOAD_MS);
    if (reply.ok) tell(reply.body.news, "right");
    else tell(reply.why, "warning");
    input.value = "";
  });
  fill(part("dock"), element("label", { class: "button primary wide" }, input, icon("camera"), say("room-photos-take")));
}

addEventListener("hashchange", start);
start();
