// The players' cards and their teams, and the choice of a seat for this phone.

import { clock, icon, shown, sign, teamLook, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { fieldsOf, figureOf, openChoice } from "./fields.js";
import { chips } from "./questions.js";

const TELLING = 4; // A name that is cut to fit still shows about so many letters.

/** A name that is shortened to fit. If it starts like another, it keeps the part that differs. */
export function nameTag(phone, seat) {
  const all = phone.names.map((name) => Array.from(name));
  const own = all[seat];
  const shared = (other) => own.findLastIndex((_, end) => startsAlike(own, other, end)) + 1;
  const alike = Math.max(0, ...all.filter((other) => other !== own).map(shared));
  const part = (name, from, to) => h(`span.${name}`, null, own.slice(from, to).join(""));
  if (alike < TELLING) return h("span.tagged", null, part("shrinks", 0));
  const differs = Math.min(alike, own.length - 1);
  const word = own.lastIndexOf(" ", differs) + 1;
  const from = word > 0 && differs - word < TELLING ? word : differs;
  const to = own.length > differs + TELLING ? differs + 1 : own.length;
  return h(
    "span.tagged",
    null,
    part("shrinks", 0, from),
    part("stays", from, to),
    to < own.length && part("trails", to),
  );
}

const startsAlike = (one, other, end) =>
  one.slice(0, end + 1).every((letter, at) => letter.toLowerCase() === other[at]?.toLowerCase());

export function seatPicker(phone, picked = () => {}) {
  const about = (seat) => phone.taken.includes(seat) && "on another phone";
  const seats = phone.names.map((label, value) => ({ label, value, hint: about(value) }));
  const pick = (seat) => {
    phone.sit(seat);
    picked();
  };
  return chips("Seat", [...seats, { label: "The whole table", value: "all" }], phone.seat, pick);
}

export function bankLeft(phone, seat) {
  const { timer, forecast } = phone;
  const { seconds, turns } = forecast.times[seat];
  const running = phone.live && seat === phone.current ? forecast.turnSeconds(phone.now) : 0;
  return timer.bank + timer.add * turns - seconds - running;
}

export const timeSpent = (label, words) =>
  h("span.holding.time", null, sign("clock"), h("span.named", null, label), h("b", null, words));

/** What a player has, as small as a phone's tab or as large as the scoreboard. */
export function holdings(phone, seat, leading = phone.score_is) {
  const fields = fieldsOf(phone, seat).filter((one) => !one.per.length && one.name !== leading);
  const held = (field) => {
    const value = phone.value(seat, field.name);
    if (value === false || (value === null && seat !== null)) return null;
    const look = field.options.find((option) => option.label === value && option.icon) ?? field;
    const drawn = icon(look, phone.icons);
    const figure = value !== true && h("b", null, figureOf(phone, seat, field, field.name));
    // What the table picks anew each turn should not be a scroll away.
    if (seat === null && phone.live && field.kind === "choice" && field.lasts !== "game") {
      const props = {
        "aria-label": `${field.label}: ${value ?? "pick one"}`,
        class: value === null && "unpicked",
        onclick: () => openChoice(phone, field),
        ...tones(look.colour),
      };
      return button(".holding", props, drawn, h("b", null, value ?? `${field.label}?`));
    }
    return h(
      "span.holding",
      tones(look.colour),
      drawn,
      h("span", { class: drawn && "named" }, field.label),
      figure,
    );
  };
  return fields.length > 0 && h("span.holdings", null, fields.map(held));
}

/** The field that a seat shows large: the score, unless that is entered only at the end. */
function leadingField(phone) {
  const name = phone.live ? phone.score_so_far_is : phone.score_is;
  const scored = phone.fields.find(
    (field) => field.name === name && field.owner === "player" && !field.per.length,
  );
  if (scored?.step !== "scoring" || !phone.live) return scored;
  return fieldsOf(phone, 0).find((field) => field.kind === "counter" && !field.per.length);
}

const leaderMark = () =>
  h("span.leader", { title: "Leading" }, sign("crown"), h("span.named", null, "Leading"));

function scoreOf(phone, seats) {
  const scores = seats.map((seat) => phone.forecast.score(seat));
  const total = Number(scores.reduce((sum, one) => sum + one.value, 0).toFixed(6));
  return shown(total) + (phone.cutOff && scores.some((one) => !one.known) ? "?" : "");
}

/** A lead that most share is none, and the host's word is out of date while taps are held up. */
function leads(phone, seat) {
  const { leaders, players, teams } = phone.state;
  const standsOut = teams.length > 0 || leaders.length <= players.length / 2;
  return standsOut && leaders.includes(seat) && !(phone.cutOff && phone.waiting.length);
}

export function teamScores(phone) {
  const team = ({ name, seats }) =>
    h(
      "li.team",
      tones(teamLook(phone, name).colour),
      h("span.name", null, name),
      leads(phone, seats[0]) && leaderMark(),
      h("b", null, scoreOf(phone, seats)),
    );
  const { teams } = phone.state;
  const props = { key: "teams", "aria-label": "Teams" };
  return teams.length > 0 && h("ul.teams", props, teams.map(team));
}

function seatStatus(phone, player, seat) {
  const left = phone.live && phone.timer?.bank && bankLeft(phone, seat);
  const notes = [
    player.team && h("span.holding.side-name", null, player.team),
    phone.live && phone.forecast.now.passed[seat] && h("span.holding", null, "Passed"),
    !phone.live && player.ready && h("span.holding", null, sign("tick"), "Done"),
    phone.live &&
      phone.timer?.bank > 0 &&
      timeSpent("Time left", left < 0 ? `−${clock(-left)}` : clock(Math.ceil(left))),
  ];
  // The line is there before anyone passes or is done, so that no button moves when they do.
  const hasLine = notes.some(Boolean) || phone.passing || !phone.live;
  return hasLine && h("span.holdings.status", { key: "status" }, notes);
}

export function scoreboard(phone) {
  const leading = leadingField(phone);
  const scoreless = phone.score_is === "0" && !leading;
  const card = (player, seat) => {
    const playing = phone.live && seat === phone.current;
    const props = {
      key: seat,
      class: [playing && "current", player.out && "out"].filter(Boolean).join(" "),
      "aria-pressed": seat === phone.focus,
      "aria-current": playing,
      onclick: () => phone.look(seat),
      ...tones(player.team && teamLook(phone, player.team).colour),
    };
    const mark = leading?.icon && h("span", tones(leading.colour), icon(leading, phone.icons));
    const figure =
      leading?.kind === "counter"
        ? figureOf(phone, seat, leading, leading.name)
        : scoreOf(phone, [seat]);
    return button(
      ".seat",
      props,
      h("span.name", null, nameTag(phone, seat)),
      (player.out || !scoreless) && h("span.score", null, player.out ? "Out" : [mark, figure]),
      holdings(phone, seat, leading?.name),
      seatStatus(phone, player, seat),
      !player.team && leads(phone, seat) && leaderMark(),
    );
  };
  const count = phone.names.length;
  const props = {
    key: "seats",
    "aria-label": "Players",
    "--across": count === 4 ? 2 : Math.min(count, 3),
    "--tight": count > 4 ? 3 : count,
    "--seats": count > 6 ? Math.ceil(count / 2) : count,
  };
  return h("section.seats", props, phone.state.players.map(card));
}
