// The Design page: one piece, its layers, and the controls of what is chosen on it.

import { ComponentMenu, Switches } from "../parts/choices.js";
import { Icon } from "../parts/icon.js";
import { say } from "../parts/messages.js";
import { ProblemLine } from "../parts/problems.js";
import { address, componentAt, go } from "../place.js";
import { RulebookEditor } from "../rulebook/page.js";
import { asUpload, changedOutside, edit, editYaml, useQuery } from "../server.js";
import { html, nounFor, spoken, useEffect, useMemo, useRef, useState } from "../ui.js";
import { AddMenu, addThing } from "./adding.js";
import { Canvas } from "./canvas.js";
import { FaceChanges } from "./changes.js";
import { GameStyle } from "./game-style.js";
import { Inspector } from "./inspector.js";
import { LayerList } from "./layer-list.js";
import { indexLayers, isFlow } from "./layers.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [NUDGE, LONG_NUDGE] = [0.5, 5]; // millimetres
const FIRST_BACK = [
  { shape: "rect", fill: "accent 15%" },
  {
    text: "$game_name",
    font: "display",
    size: "20",
    bold: "true",
    colour: "accent",
    align: "center",
    valign: "middle",
  },
];

function RowStepper({ view, component, row }) {
  const noun = nounFor(component.kind);
  const step = (by) => go({ row: (row + by + component.rows) % component.rows });
  return html`<div class="stepper" role="group" aria-label="Which ${noun}">
    <button type="button" class="quiet square" aria-label="Previous ${noun}" onClick=${() => step(-1)}><${Icon} name="previous" /></button>
    <span><b>${view.title}</b> <small>${row + 1} of ${component.rows}</small></span>
    <button type="button" class="quiet square" aria-label="Next ${noun}" onClick=${() => step(1)}><${Icon} name="next" /></button>
    <button type="button" class="quiet" title="Go to the ${noun} with the most on it" onClick=${() => go({ row: view.fullest })}>Fullest</button>
  </div>`;
}

/** The server's view of a face. While a row cannot be drawn, its last picture stays. */
function useFace(component, row, side) {
  const query = new URLSearchParams({ component: component.name, row, side });
  const { data, error, fresh } = useQuery(`/api/design?${query}`);
  const keys = useRef(null);
  const asked = useQuery(keys.current ? null : "/api/design/keys").data;
  keys.current ??= asked;
  const last = useRef(null);
  const view = useMemo(() => {
    if (!data || !keys.current) return null;
    last.current = data.face ?? last.current ?? { picture: "", ...data.size };
    return { ...data, ...keys.current, ...indexLayers(data), face: last.current };
  }, [data, asked]);
  return { view, error, fresh: fresh && !error };
}

/** Keys that come faster than the server draws are added up, and sent when it has. */
function useNudge(view, fresh, chosen, changes) {
  const own = useRef({ x: 0, y: 0, sentFrom: null }).current;
  const send = async () => {
    const { x, y } = own;
    if (!fresh || own.sentFrom === view || !(x || y)) return;
    Object.assign(own, { x: 0, y: 0, sentFrom: view });
    const series = chosen.map(({ id }) => id).join();
    if (!(await changes.shift(chosen, () => ({ x, y }), "Nudge", series))) own.sentFrom = null;
  };
  useEffect(() => {
    send();
  }, [view, fresh]);
  return (x, y) => {
    Object.assign(own, { x: own.x + x, y: own.y + y });
    send();
  };
}

function FaceEditor({ game, component, at }) {
  const row = Math.max(Math.min(Number(at.row) || 0, component.rows - 1), 0);
  const side = at.side ?? "front";
  const { view, error, fresh } = useFace(component, row, side);
  const [[ids, setIds], [alone, setAlone], [zoom, setZoom]] = [
    useState([]),
    useState(false),
    useState(1),
  ];
  const [[adding, setAdding], [panning, setPanning]] = [useState(false), useState(false)];
  const outside = changedOutside.use();
  useEffect(() => setIds([]), [side]);
  useEffect(
    () => setIds((now) => (outside.some((file) => /\.ya?ml$/i.test(file)) ? [] : now)),
    [outside],
  );
  useEffect(() => setPanning(false), [ids.join()]);
  const chosen = ids.map((id) => view?.byId.get(id)).filter(Boolean);
  const changes = view && new FaceChanges(view, alone && view.has_rows, setIds);
  const nudge = useNudge(view, fresh, chosen, changes);
  if (!view) return error && html`<p class="empty">${error.message}</p>`;

  const [first] = chosen;
  const choose = (layers) => setIds(layers.map(({ id }) => id));
  const whenFresh = (act) => () => fresh && first && act();
  const reorder = (by) => {
    const place = first.place + (by < 0 ? -1 : 2);
    if (chosen.length === 1 && place >= 0 && place <= first.list.layers.length)
      changes.reorder(first, first.list, place);
  };
  const act = {
    earlier: whenFresh(() => reorder(-1)),
    later: whenFresh(() => reorder(1)),
    copy: whenFresh(() => changes.copy(first)),
    remove: whenFresh(() => changes.remove(chosen)),
  };

  function onKeyDown(event) {
    const [arrow, command] = [ARROWS[event.key], event.ctrlKey || event.metaKey];
    const inFlow =
      chosen.length === 1 && isFlow(first.parent) && !first.values.box && !changes.alone;
    const along = arrow && inFlow && arrow[first.parent.kind === "row" ? 0 : 1];
    if (event.key === "PageUp" || event.key === "PageDown") {
      go({ row: (row + (event.key === "PageUp" ? -1 : 1) + component.rows) % component.rows });
    } else if (!first) return;
    else if (arrow && (event.altKey || along))
      (arrow[0] + arrow[1] < 0 ? act.earlier : act.later)();
    else if (arrow) nudge(...arrow.map((way) => way * (event.shiftKey ? LONG_NUDGE : NUDGE)));
    else if (event.key === "Delete" || event.key === "Backspace") act.remove();
    else if (event.key === "Escape")
      choose(chosen.length === 1 && first.parent ? [first.parent] : []);
    else if (event.key === "Enter") toControls();
    else if (command && event.key === "d") act.copy();
    else return;
    event.preventDefault();
  }

  const toControls = () =>
    document.querySelector(".inspector .field :is(textarea, input, select)")?.focus();

  async function dropPicture(event) {
    const [file] = event.dataTransfer.files;
    const upload =
      file && (await asUpload(file).catch(({ message }) => say(message, { error: true })));
    const answer =
      upload && (await edit("/api/upload", { label: `Add ${file.name}`, file: upload }));
    if (!answer) return;
    const image = answer.result;
    const pictures = (chosen.length ? chosen : view.all).filter((layer) => layer.kind === "image");
    const own = view.has_rows && pictures.find((layer) => /^\$/.test(layer.values.image));
    if (own) changes.setOwn(own, { image }, `Give ${view.title} a picture`);
    else if (chosen.length && pictures.length) changes.set(pictures, { image }, "Change a picture");
    else addThing("image", { image }, view, changes);
  }

  const noun = nounFor(component.kind);
  const sides = Object.fromEntries(view.sides.map((one) => [one, spoken(one)]));
  const addBack = () =>
    editYaml("Add a back", [
      { op: "set", path: ["components", component.name, "back"], value: FIRST_BACK },
    ]);
  const removeBack = async () => {
    await editYaml("Remove the back", [
      { op: "set", path: ["components", component.name, "back"], value: "none" },
    ]);
    go({ side: undefined });
  };
  const shared = { view, fresh, chosen, choose, changes, onKeyDown };
  return html`<div class="design">
    <div class="toolbar bar">
      <${ComponentMenu} components=${game.components} component=${component} />
      ${view.sides.length > 1 && html`<${Switches} label="Side" options=${sides} value=${view.side} onChange=${(one) => go({ side: one })} />`}
      ${view.may_have_back && !sides.back && html`<button type="button" class="quiet" onClick=${async () => (await addBack()) && go({ side: "back" })}>Add a back</button>`}
      <span class="spring"></span>
      ${component.rows > 1 && html`<${RowStepper} view=${view} component=${component} row=${row} />`}
      <span class="spring"></span>
      <div class="tools">
        <button type="button" class="quiet square" aria-label="Zoom out" disabled=${zoom <= 1} onClick=${() => setZoom(zoom / 1.5)}><${Icon} name="less" /></button>
        <button type="button" class="quiet square" aria-label="Zoom in" disabled=${zoom > 5} onClick=${() => setZoom(zoom * 1.5)}><${Icon} name="add" /></button>
      </div>
    </div>
    <section class="side" aria-label="Layers">
      <div class="side-head">
        <h2>Layers</h2>
        <button type="button" class="primary" onClick=${() => setAdding(true)}><${Icon} name="add" />Add</button>
      </div>
      <${LayerList} ...${shared} />
    </section>
    <div class="middle" onDrop=${dropPicture}>
      <${Canvas} ...${shared} zoom=${zoom} panning=${panning} onOpen=${toControls} />
      ${view.problems.length > 0 && html`<div class="face-problems" tabindex="0">${view.problems.map((problem) => html`<${ProblemLine} problem=${problem} />`)}</div>`}
    </div>
    <section class="inspector" aria-label="Controls">
      ${
        first &&
        view.has_rows &&
        component.rows > 1 &&
        html`<${Switches} label="What a change is for" value=${String(alone)} onChange=${(one) => setAlone(one === "true")}
          options=${{ false: `Every ${noun}`, true: `This ${noun} only` }} />`
      }
      ${
        first
          ? html`<${Inspector} ...${{ layers: chosen, view, changes, act, panning, setPanning }} />`
          : html`<${GameStyle} ...${{ view, component, changes }}>
              ${view.side === "back" && view.may_have_back && html`<button type="button" onClick=${removeBack}>Remove the back</button>`}
            <//>`
      }
      <datalist id="colour-names">${[...Object.keys(view.colours), "white", "black", "auto", "none"].map((name) => html`<option value=${name} />`)}</datalist>
    </section>
    ${adding && html`<${AddMenu} ...${{ view, changes, chosen }} onClose=${() => setAdding(false)} />`}
  </div>`;
}

export function DesignPage({ game, at }) {
  const first = game.components.find(({ kind }) => kind !== "rules");
  const component = componentAt(game, { component: at.component ?? first?.name });
  if (!component) {
    return html`<div class="empty">There is nothing to design yet.
      <a class="button primary" href=${address({ page: "pieces" })}>Add some pieces</a></div>`;
  }
  if (component.kind === "rules") return html`<${RulebookEditor} ...${{ game, component }} />`;
  if (!component.rows) {
    return html`<div class="toolbar bar"><${ComponentMenu} components=${game.components} component=${component} /></div>
      <div class="empty">${spoken(component.name)} has no rows to show yet.
        <a class="button primary" href=${address({ page: "data", component: component.name })}>Add a row</a></div>`;
  }
  return html`<${FaceEditor} key=${component.name} ...${{ game, component, at }} />`;
}
