// The list of a face's things, in the order that they are drawn. They can be dragged into another.

import { Icon } from "../parts/icon.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { ancestors, kindName, layerName } from "./layers.js";

const LEAST_DRAG = 5; // screen pixels

/** Where a layer would land if it were dropped at this height of another's line. */
function dropAt(target, share) {
  const [inner] = target.lists;
  if (inner && share > 0.4) return { list: inner, place: 0, edge: "into" };
  const below = !inner && share > 0.5;
  return { list: target.list, place: target.place + below, edge: below ? "below" : "above" };
}

export function LayerList({ view, fresh, chosen, choose, changes, onKeyDown }) {
  const [list, drag] = [useRef(), useRef(null)];
  const [drop, setDrop] = useState(null);
  useEffect(() => {
    const line = list.current.querySelector('[aria-selected="true"]');
    line?.scrollIntoView({ block: "nearest" });
  }, [chosen[0]?.id]);

  function press(event, layer) {
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    const others = chosen.filter((one) => one !== layer);
    choose(!adds ? [layer] : others.length < chosen.length ? others : [...chosen, layer]);
    if (event.pointerType === "touch" || event.button || !fresh) return;
    drag.current = { layer, y: event.clientY };
    list.current.setPointerCapture(event.pointerId);
  }

  function follow({ clientY }) {
    const now = drag.current;
    if (!now || (!drop && Math.abs(clientY - now.y) < LEAST_DRAG)) return;
    const boxes = [...list.current.children].map((line) => line.getBoundingClientRect());
    const at = boxes.findIndex(({ bottom }) => clientY < bottom);
    const target = view.all.at(at);
    if (at < 0)
      return setDrop({ list: view.top, place: view.top.layers.length, edge: "last", target });
    const inItself = [target, ...ancestors(target)].includes(now.layer);
    setDrop(
      inItself ? null : { ...dropAt(target, (clientY - boxes[at].top) / boxes[at].height), target },
    );
  }

  function release(event) {
    if (drop && drag.current && event.type === "pointerup")
      changes.reorder(drag.current.layer, drop.list, drop.place);
    drag.current = null;
    setDrop(null);
  }

  function keys(event) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by || event.altKey) return onKeyDown(event);
    event.preventDefault();
    const next = view.all[view.all.indexOf(chosen.at(-1)) + by];
    if (next) choose(event.shiftKey ? [...chosen.filter((one) => one !== next), next] : [next]);
  }

  const active = view.all.indexOf(chosen.at(-1));
  return html`<ul class="layers" ref=${list} role="listbox" aria-label="Layers" aria-multiselectable="true" tabindex="0"
    aria-activedescendant=${active < 0 ? undefined : `layer-${active}`}
    onKeyDown=${keys} onPointerMove=${follow} onPointerUp=${release} onPointerCancel=${release}>
    ${view.all.map(
      (layer, place) =>
        html`<li id="layer-${place}" role="option" aria-selected=${chosen.includes(layer)}
          class=${layer.placed.length ? "" : "absent"} data-drop=${drop?.target === layer ? drop.edge : undefined}
          title=${kindName(layer.kind) + (layer.placed.length ? "" : ", not shown on this one")}
          style=${{ paddingLeft: `${8 + 12 * ancestors(layer).length}px` }}
          onPointerDown=${(event) => press(event, layer)}>
          <${Icon} name=${layer.kind} /><span>${layerName(layer, view.columns)}</span>
        </li>`,
    )}
  </ul>`;
}
