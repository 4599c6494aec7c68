// The log in plain words, where any entry can be undone.

import { capital, sign } from "./appearance.js";
import { button, h, request } from "./dom.js";

export function undo(phone, line) {
  const words = line.type === "undo" ? "Restore" : `Undo: ${line.text}`;
  phone.connection.send({ type: "undo", event: line.id }, words);
}

export function entries(phone, lines) {
  const entry = (line) => {
    const restores = line.type === "undo";
    const usable = !line.undone && !line.text.startsWith("Restored");
    const time = new Date(line.at * 1000).toLocaleTimeString([], { timeStyle: "short" });
    const label = `${restores ? "Restore" : "Undo"}: ${line.text}`;
    return h(
      "li",
      { key: line.id, class: `${line.undone ? "undone" : ""} is-${line.type}` },
      h(
        "p",
        null,
        h(line.undone ? "s" : "span", null, line.text),
        h("small", null, `${capital(phone.turn_name)} ${line.turn} · ${time}`),
      ),
      (restores ? usable : !line.undone) &&
        button(
          ".plain.steady",
          {
            "aria-label": label,
            disabled: phone.isHeld("latest"),
            onclick: () => undo(phone, line),
          },
          restores ? "Restore" : sign("undo"),
        ),
    );
  };
  if (!lines.length) return h("p.soft", null, "Nothing has happened yet.");
  return h("ol.log", null, [...lines].reverse().map(entry));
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
    return [
      entries(phone, lines),
      lines[0]?.seq > 1 && button("", { onclick: earlier }, "Show earlier entries"),
    ];
  });
}
