// The score sheet: each player's points round by round, where 0 is a score and a blank is none.

import { capital, shown } from "./appearance.js";
import { button, h, request } from "./dom.js";
import { adjust } from "./fields.js";
import { openKeypad } from "./keypad.js";
import { chips } from "./questions.js";
import { nameTag } from "./seats.js";

const ROUNDS_IN_PAGE = 4;
const ROUNDS_IN_SHEET = 200;
let sheet = null;
let asked = null;

async function load(phone) {
  const { seq } = phone.state;
  if (asked === seq || !phone.connection.online) return;
  asked = seq;
  const answer = await request(`${phone.connection.path}/sheet`).catch(() => null);
  if (!answer?.ok) {
    asked = null;
    return;
  }
  if (!sheet || answer.json.seq >= sheet.seq) sheet = answer.json;
  phone.draw();
}

/** The host's figure, with this phone's later entries and without those that it is undoing. */
function points(phone, round, seat) {
  const fits = (event) =>
    event?.type === "adjust" &&
    event.round === round &&
    event.player === seat &&
    phone.score_parts.includes(event.counter);
  const { own, waiting } = phone.connection;
  const isUndone = ({ event, undone }) =>
    undone || waiting.some((tap) => tap.event.event === event.id);
  let figure = sheet.rounds[round]?.[seat] ?? null;
  for (const entry of own.filter(({ event }) => fits(event))) {
    const inSheet = entry.seq <= sheet.seq;
    if (!inSheet && !isUndone(entry)) figure += entry.event.by;
    if (inSheet && isUndone(entry) && !entry.undone) figure -= entry.event.by;
  }
  return figure;
}

/** Where each turn is called a round, once around the table needs another word. */
const lineName = ({ turn_name: name, state }) =>
  name === "round" && state.current !== null ? "lap" : "round";

const entered = (phone) =>
  phone.fields.filter(
    (one) => phone.score_parts.includes(one.name) && one.step === "play" && one.lasts === "game",
  );

/** The players who are still in and have an empty box in this round. */
const blanksIn = (phone, round) =>
  [...phone.names.keys()].filter(
    (seat) => !phone.forecast.now.out[seat] && points(phone, round, seat) === null,
  );

/** The latest round that has any points, and whose are missing from it. */
export function missingPoints(phone) {
  let round = phone.score_sheet && sheet ? (phone.forecast.now.round ?? phone.state.round) : 0;
  const isEmpty = () => phone.names.every((_, seat) => points(phone, round, seat) === null);
  while (round > 0 && isEmpty()) round -= 1;
  const names = round > 0 ? blanksIn(phone, round).map((seat) => phone.names[seat]) : [];
  return { line: `${lineName(phone)} ${round}`, names };
}

function enterPoints(phone, round, seat, back) {
  const fields = entered(phone);
  const title = `${phone.names[seat]}: ${lineName(phone)} ${round}`;
  const figure = () => points(phone, round, seat);
  const now = () => (figure() === null ? "Points" : `Now ${shown(figure())}`);
  const keypad = (field) => {
    const total = fields.length === 1;
    const enter = (amount) => {
      const [by, wasBlank] = [total ? amount - figure() : amount, figure() === null];
      if (by || wasBlank) adjust(phone, seat, field, field.name, field.label, by, round);
      // Whoever keeps the score for all goes along the row, where everyone scores at once.
      const goesOn = total && wasBlank && phone.own === null && phone.state.current === null;
      const next = goesOn ? blanksIn(phone, round).find((other) => other > seat) : undefined;
      if (next === undefined) back();
      else enterPoints(phone, round, next, back);
    };
    openKeypad(phone, { title: total ? title : `${title}, ${field.label}`, now, enter, total });
  };
  if (fields.length === 1) return keypad(fields[0]);
  const options = fields.map((field, value) => ({ ...field, value }));
  const pick = (place) => keypad(fields[place]);
  phone.open(title, () => chips("Points for", options, null, pick, phone.icons));
}

function grid(phone, most, back) {
  load(phone);
  if (!sheet) return h("p.soft", null, "The score sheet comes from the host.");
  const seats = [...phone.names.keys()];
  const latest = phone.forecast.now.round ?? phone.state.round;
  const count = Math.min(latest, most);
  const rounds = Array.from({ length: count }, (_, at) => latest - count + at + 1);
  const isOpen = !phone.over && entered(phone).length > 0;
  const written = (figure) => (figure === null ? "" : shown(figure));
  const cell = (round, seat) => {
    const text = written(points(phone, round, seat));
    const props = {
      "aria-label": `${phone.names[seat]}, ${lineName(phone)} ${round}: ${text || "nothing yet"}`,
      class: !text && "blank",
      onclick: () => enterPoints(phone, round, seat, back),
    };
    return isOpen ? button("", props, text) : text || "–";
  };
  const row = (label, figure) =>
    h(
      "tr",
      { key: label },
      h("th", { scope: "row" }, label),
      seats.map((seat) => h("td", null, figure(seat))),
    );
  const extra = (label, figures) =>
    figures.some((one) => one !== null) && row(label, (seat) => written(figures[seat]) || "–");
  const heads = seats.map((seat) => h("th", { scope: "col" }, nameTag(phone, seat)));
  return h(
    "div.score-sheet",
    { tabindex: 0, role: "region", "aria-label": "Score sheet", "--seats": seats.length },
    h(
      "table",
      null,
      h("thead", null, h("tr", null, h("th", { scope: "col" }, capital(lineName(phone))), heads)),
      h(
        "tbody",
        null,
        latest <= most && extra("Start", sheet.start),
        rounds.map((round) => row(`${round}`, (seat) => cell(round, seat))),
        extra("End", sheet.end),
      ),
      h(
        "tfoot",
        null,
        row("Total", (seat) => shown(phone.forecast.score(seat).value)),
      ),
    ),
  );
}

export function openScoreSheet(phone) {
  phone.open("Score sheet", () => grid(phone, ROUNDS_IN_SHEET, () => openScoreSheet(phone)));
}

export function scoreSheetCard(phone) {
  const all = { onclick: () => openScoreSheet(phone) };
  return h(
    "section.card.stack.sheet-card",
    { key: "score sheet" },
    grid(phone, ROUNDS_IN_PAGE, () => {}),
    phone.state.round > ROUNDS_IN_PAGE && button("", all, "All rounds"),
  );
}
