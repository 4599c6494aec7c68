// The log in plain words, where any entry can be undone.

import { capital, sign } from "./appearance.js";
import { button, h, request } from "./dom.js";

/** `line` is from the log or the outbox. Of this phone's own entries, the whole event is known. */
export function undo(phone, line) {
  const own = phone.connection.own.find((entry) => entry.event.id === line.id);
  const undoes = own?.event ?? { type: line.type, turn: line.turn };
  const words = line.type === "undo" ? "Restore" : `Undo: ${line.text}`;
  const event = { type: "undo", event: line.id, player: phone.own ?? undefined, careful: true };
  phone.hold("undo");
  phone.connection.send(event, words, { undoes });
}

/** These lines and the waiting taps after them, as they will stand once those have arrived. */
export function withWaiting(phone, lines) {
  const taps = phone.connection.waiting;
  const logged = new Set(lines.map((line) => line.id));
  const waiting = taps
    .filter(({ event }) => !logged.has(event.id))
    .map(({ event, words }) => ({ id: event.id, type: event.type, text: words, waiting: true }));
  const isUndone = (line) => line.undone || taps.some(({ event }) => event.event === line.id);
  return [...lines, ...waiting].map((line) => ({ ...line, undone: isUndone(line) }));
}

export function entries(phone, logged) {
  const entry = (line) => {
    const restores = line.type === "undo";
    const usable = restores ? !line.waiting && !line.text.startsWith("Restored") : true;
    const time = new Date(line.at * 1000).toLocaleTimeString([], { timeStyle: "short" });
    // The words of such a line name the turn that it began.
    const turn = line.type === "next" ? `End of ${phone.turn_name}` : capital(phone.turn_name);
    const when = `${turn} ${line.turn} · ${time}`;
    const props = {
      "aria-label": `${restores ? "Restore" : "Undo"}: ${line.text}`,
      disabled: phone.isHeld("latest") || phone.isHeld("undo"),
      onclick: () => undo(phone, line),
    };
    return h(
      "li",
      { key: line.id, class: `${line.undone ? "undone" : ""} is-${line.type}` },
      h(
        "p",
        { class: line.waiting && "waiting" },
        h(line.undone ? "s" : "span", null, line.text),
        h("small", null, line.waiting ? "Waiting for the host" : when),
      ),
      usable &&
        !line.undone &&
        phone.mayAmend &&
        button(".plain.steady", props, restores ? "Restore" : sign("undo")),
    );
  };
  const lines = withWaiting(phone, logged);
  if (!lines.length) return h("p.soft", null, "Nothing has happened yet.");
  return h("ol.log", null, lines.reverse().map(entry));
}

export function openLog(phone) {
  let [lines, loaded, pages] = [phone.state.log, null, 1];
  // An undo changes earlier lines too, so every page on show is fetched again.
  async function load() {
    const seq = phone.state.seq;
    let found = [];
    loaded = seq;
    for (let page = 0; page < pages && found[0]?.seq !== 1; page += 1) {
      const answer = await request(
        `${phone.connection.path}/log?before=${found[0]?.seq ?? seq + 1}`,
      );
      found = [...answer.json.log, ...found];
    }
    if (loaded === seq) lines = found;
    phone.draw();
  }
  const refresh = () => load().catch(() => {});
  const earlier = () => {
    pages += 1;
    refresh();
  };
  phone.open("Log", () => {
    if (loaded !== phone.state.seq) refresh();
    const latest = phone.state.log;
    return [
      entries(phone, [...lines.filter((line) => line.seq < latest[0].seq), ...latest]),
      lines[0]?.seq > 1 && button("", { onclick: earlier }, "Show earlier entries"),
    ];
  });
}
