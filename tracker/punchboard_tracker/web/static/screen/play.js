// A play on screen. It shows what the server sent, and no rule runs here.

import { applyTheme, shown, sign, tones } from "../appearance.js";
import { boot, button, h, ignoreBounces, patch } from "../dom.js";
import { beside, boardView, isFine, placesView, withSliding } from "./board.js";
import { Connection, call, UNREACHABLE } from "./connection.js";
import { areAlike, sortOptions } from "./moves.js";
import { promptView } from "./prompt.js";
import { isQuick, Sheets } from "./sheets.js";
import { colourOf, storyLines } from "./story.js";

const PAUSE = 950;
const QUICK_PAUSE = 60;
const page = boot();
const connection = new Connection(page.state, draw);
const sheets = new Sheets(page, connection, draw);
// What this phone has done towards the question in hand, and has not sent.
let draft = {};
let drawn = page.state;
let moved = new Set();
let fresh = 0;
let timer = { seq: null };

function edit(changes) {
  Object.assign(draft, { hint: "" }, changes);
  draw();
}

const question = () => connection.state.questions[0];
const send = (type, more) => connection.send({ type, ...more });

const act = {
  answer: (option) => send("answer", { seat: question().seat, option, step: drawn.step }),
  roll: () => send("roll"),
  sit: (seat) => send("sit", { seat }),
  uncover: () => edit({ uncovered: true }),
  again: page.hosting && playAgain,
};

/** The next player starts, and each phone keeps its seat. */
async function playAgain() {
  const { game, players, settings, code } = connection.state;
  const answer = await call("/api/screens", "POST", {
    game,
    settings,
    players: players.map((one) => one.name),
    computers: players.map((one) => one.computer),
    first: 1 % players.length,
    rematch_of: code,
  }).catch(() => null);
  if (answer?.ok) return location.assign(`/screen/${answer.json.code}`);
  connection.refusal = answer?.json.error ?? UNREACHABLE;
  draw();
}

function sceneOf(state) {
  const asked = question();
  const name = `${state.step} ${asked?.seat}`;
  if (draft.name !== name) draft = { name };
  const isShared = state.players.filter((one) => one.mine).length > 1;
  const isCovered = Boolean(asked?.secret && isShared && !draft.uncovered);
  const isOpen = !isCovered && state.board?.drawn !== false;
  const sorted = sortOptions(state.board, isOpen && asked, draft.picked);
  return {
    ...sorted,
    isCovered,
    moved,
    question: name,
    aimed: sorted.bySpace.has(draft.aimed) ? draft.aimed : null,
    hint: draft.hint,
    pictures: `${connection.path}/pictures`,
    colourOf: (seat) => colourOf(state, seat),
    owner: ({ seat }) => (seat === null ? "" : `${state.players[seat].name}’s `),
    tapPiece(piece) {
      if (sorted.twoTaps) edit({ picked: piece.id });
      else act.answer(sorted.byPiece.get(piece.id)[0].index);
    },
    tapSpace(space) {
      const options = sorted.bySpace.get(space);
      if (!areAlike(options)) edit({ hint: "Several can go there. Tap the one to move." });
      else if (isFine(state.board) && draft.aimed !== space) edit({ aimed: space });
      else act.answer(options[0].index);
    },
  };
}

function playerView(state, scene, pieces) {
  return (player, seat) => {
    const isActive = state.players.some((one) => one.choosing)
      ? player.choosing
      : state.waiting !== "nothing" && state.current === seat;
    const props = { "aria-current": isActive, ...tones(colourOf(state, seat)) };
    const own = pieces.filter((piece) => piece.seat === seat);
    return h(
      "li.player",
      props,
      h(
        "div.who",
        null,
        h("bdi", null, player.name),
        h(
          "span.standing",
          null,
          h("b.score", null, shown(player.score)),
          player.rank === 1 && sign("crown"),
          player.computer && h("small", null, player.computer),
        ),
      ),
      pieces.length > 0 && h("div.places", null, placesView(own, scene, true)),
    );
  };
}

function noticeView({ fault, waiting }) {
  if (connection.gone) return h("p.trouble.notice", { role: "alert" }, "This play was deleted.");
  if (connection.offline) {
    const words = "The tracker is out of reach. Nothing is lost. Trying again…";
    return h("p.trouble.notice", { role: "status" }, words);
  }
  const trouble = connection.state.board?.trouble;
  const words = connection.refusal || (waiting !== "nothing" && fault);
  if (!words)
    return trouble && h("p.trouble.notice", null, `The board cannot be drawn. ${trouble}`);
  const isOfTheRules = fault || words.includes("play.py");
  return h(
    "div.trouble.notice",
    { role: "alert" },
    h("p", null, words),
    waiting === "computer" && button("", { onclick: () => send("continue") }, "Try again"),
    page.hosting &&
      isOfTheRules &&
      button("", { onclick: () => send("reload") }, "Use play.py as it is now"),
  );
}

function view(state) {
  const { board } = state;
  const scene = sceneOf(state);
  const isDrawing = board?.drawn === false;
  const aside = isDrawing ? [] : beside(board);
  // Places get a row for each player only if several players have pieces there.
  const owned = aside.filter((piece) => piece.seat !== null);
  const inRows = new Set(owned.map((piece) => piece.seat)).size > 1 ? owned : [];
  const shared = aside.filter((piece) => !inRows.includes(piece));
  const lines = state.log.filter((line) => !(board && line.kind === "turn"));
  const rows = inRows.length ? state.players.length : 1;
  document.documentElement.style.setProperty("--rows", rows);
  const mover = question()?.seat ?? state.current;
  return [
    h(
      "ul.players",
      { class: inRows.length > 0 && "in-rows" },
      state.players.map(playerView(state, scene, inRows)),
    ),
    isDrawing && h("p.setting-out", null, "Setting out the board…"),
    board?.picture && boardView(board, scene),
    h(
      "div.story",
      { key: "story", role: "log", "aria-label": "The story", tabindex: 0 },
      lines.length
        ? h("ol", null, storyLines(state, lines, fresh))
        : h("p.about", null, page.about),
    ),
    noticeView(state),
    h(
      "div.foot",
      { key: "foot", "aria-busy": Boolean(connection.sending), ...tones(colourOf(state, mover)) },
      shared.length > 0 && h("div.places", { key: "places" }, placesView(shared, scene, false)),
      h("div.prompt", null, !isDrawing && promptView(state, question(), scene, act)),
    ),
  ];
}

function toolsView(state) {
  const tool = (label, icon, onclick, disabled) =>
    button(".plain", { "aria-label": label, onclick, disabled }, sign(icon));
  return [
    tool("Undo", "undo", () => send("undo"), !state.can_undo),
    tool("Log", "log", () => sheets.show("log")),
    tool("Menu", "menu", () => sheets.show("menu")),
  ];
}

/** Notes which lines and pieces are news. What has happened in the last turn and this one is. */
function noteNews(before, state) {
  const turns = state.log.filter((line) => line.kind === "turn");
  const isBegun = state.log.at(-1)?.kind !== "turn";
  fresh = turns.at(isBegun && !state.questions.length ? -1 : -2)?.place ?? 0;
  const was = new Map(before.board?.pieces.map((piece) => [piece.id, piece.space]));
  const arrived = state.board?.pieces.filter(
    ({ id, space }) => was.get(id) !== space && Object.hasOwn(state.board.spaces, space),
  );
  if (state.log.at(-1)?.kind === "undo") moved = new Set();
  else if (arrived?.length) moved = new Set(arrived.map((piece) => piece.id));
}

/** The computer moves when a phone says that the last move has been seen. */
function promptComputer(state) {
  const isStuck = state.fault || connection.refusal || connection.gone;
  const isDue = state.waiting === "computer" && !isStuck && state.board?.drawn !== false;
  const seq = isDue && !connection.sending ? state.seq : null;
  if (timer.seq === seq) return;
  clearTimeout(timer.id);
  const pause = isQuick() || state.questions.length ? QUICK_PAUSE : PAUSE;
  timer = { seq, id: seq !== null && setTimeout(() => send("continue"), pause) };
}

function draw() {
  const { state } = connection;
  const main = document.getElementById("play");
  const hasMoved = state.step !== drawn.step;
  noteNews(drawn, state);
  drawn = state;
  main.className = state.board?.picture || state.board?.drawn === false ? "with-board" : "";
  main.dataset.step = state.step;
  withSliding(() => patch(main, view(state)), hasMoved);
  patch(document.getElementById("tools"), toolsView(state));
  sheets.redraw();
  promptComputer(state);
}

applyTheme(document.documentElement, page.accent, page.font);
ignoreBounces();
addEventListener("resize", draw);
draw();
// The first drawing gave the board its size, which decides how it is tapped.
draw();
connection.open();
