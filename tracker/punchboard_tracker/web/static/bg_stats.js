// The link that hands a finished play to the BG Stats app.

import { h, request } from "./dom.js";

const asked = { seq: null, link: null };

export function bgStats(phone) {
  const { seq, status } = phone.state;
  if (status !== "finished") return null;
  // An entry after the end, such as a broken tie, can change the result.
  if (asked.seq !== seq) {
    asked.seq = seq;
    const show = (answer) => {
      if (asked.seq === seq) asked.link = answer?.json.link;
      phone.draw();
    };
    request(`${phone.connection.path}/bg-stats`).then(show, () => show(null));
  }
  const props = { key: "bg-stats", href: asked.link, target: "_blank", rel: "noreferrer" };
  return asked.link && h("a.button.raised", props, "Send to BG Stats");
}
