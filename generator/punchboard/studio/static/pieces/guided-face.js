// A piece's face under its guides, which can also say what line of a file drew each part.

import { Face } from "../parts/face.js";
import { ask } from "../server.js";
import { html, useEffect, useState } from "../ui.js";

/** The smallest that holds the point. Of equals, the one painted last. */
function spotAt(spots, x, y) {
  const area = ({ box }) => box[2] * box[3];
  const holds = ({ box: [left, top, width, height] }) =>
    x >= left && x <= left + width && y >= top && y <= top + height;
  return spots.filter(holds).reduce((a, b) => (a && area(a) < area(b) ? a : b), null);
}

function Tip({ spot, pointer: { clientX, clientY } }) {
  const box = spot.box.map((length) => Number(length.toFixed(1))).join(", ");
  const style = {
    ...(clientX < innerWidth / 2
      ? { left: `${clientX}px` }
      : { right: `${innerWidth - clientX}px` }),
    ...(clientY < innerHeight - 120
      ? { top: `${clientY + 22}px` }
      : { bottom: `${innerHeight - clientY + 14}px` }),
  };
  return html`<span class="source-tip" style=${style}>
    <span><b>${spot.at}</b> ${spot.kind} at [${box}] mm</span>
    ${spot.source && html`<code>${spot.source}</code>`}
  </span>`;
}

/** `look` is `{shapes, pictureOf, trim, safe, sources}`, and `place` counts the piece's faces. */
export function GuidedFace({ piece, place, scale, look }) {
  const face = piece.faces[place];
  const { width, height, trim, safe } = look.shapes[face.shape];
  const [[pointer, setPointer], [spots, setSpots]] = [useState(null), useState([])];
  useEffect(() => {
    if (!pointer) return;
    const take = (faces) => setSpots(faces[place] ?? []);
    ask(`/api/spots?piece=${encodeURIComponent(piece.id)}`).then(take, () => take([]));
  }, [Boolean(pointer), piece]);
  const point = ({ clientX, clientY, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top].map((at) => (at * width) / box.width);
    setPointer({ clientX, clientY, x, y });
  };
  const spot = look.sources && pointer && spotAt(spots, pointer.x, pointer.y);
  const isPage = /^(page|guide)/.test(face.name);
  return html`<span class=${isPage ? "on-paper" : "on-table"}>
    <span class="guided-face" data-side=${face.name}
      onPointerMove=${look.sources ? point : undefined} onPointerLeave=${() => setPointer(null)}>
      <${Face} face=${{ picture: look.pictureOf(piece, face), width, height }} scale=${scale}
        description="${piece.title}, ${face.name}" />
      <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
        ${look.trim && trim && html`<path class="trim" d=${trim} />`}
        ${look.safe && safe && html`<path class="safe" d=${safe} />`}
        ${spot && html`<rect class="spot" x=${spot.box[0]} y=${spot.box[1]} width=${spot.box[2]} height=${spot.box[3]} />`}
      </svg>
      ${spot && html`<${Tip} spot=${spot} pointer=${pointer} />`}
    </span>
  </span>`;
}
