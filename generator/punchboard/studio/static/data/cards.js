// The pieces beside the grid: the chosen row's, large, and its neighbours in a strip.

import { assumed } from "../parts/advice.js";
import { Switches } from "../parts/choices.js";
import { Face } from "../parts/face.js";
import { Icon } from "../parts/icon.js";
import { ProblemLine } from "../parts/problems.js";
import { go } from "../place.js";
import { useQuery } from "../server.js";
import { html, useRef, useSize, useState } from "../ui.js";
import { ThemeChoices, useThemes } from "./roles.js";
import { between, numberOf } from "./table.js";

const SMALL = 132; // pixels along the longer side of a piece in the strip

/** The props of anything that a picture can be dropped on. */
function takesPictures(onPicture) {
  const mark = (event, on) => event.currentTarget.classList.toggle("target", on);
  return {
    onDragOver: (event) => mark(event, true),
    onDragLeave: (event) => mark(event, false),
    onDrop(event) {
      const [file, other] = event.dataTransfer.files;
      mark(event, false);
      if (other || !file?.type.startsWith("image/")) return;
      event.preventDefault();
      event.stopPropagation();
      onPicture(file);
    },
  };
}

/** The drawn faces of these entries, by entry. While there are errors, the last ones stay. */
export function useFaces(component, entries) {
  const rows = entries.filter((entry) => entry >= 0);
  const { data } = useQuery(component && rows.length ? "/api/faces" : null, { component, rows });
  return new Map((data ?? []).map((one) => [one.row, one]));
}

function whyNone(view, row, noun) {
  if (!view.rows[row]?.some(Boolean)) return `Type in this row to make a new ${noun}.`;
  if (view.outdated || !view.entries)
    return `This ${noun} is drawn again once the errors are mended.`;
  if (view.entries[row] !== -1) return "";
  const copies = view.rows[row][view.headings.indexOf(view.quantity)];
  return Number(copies || 1) === 0
    ? `This row is not printed, since its ${view.quantity} is 0.`
    : "This row is not printed: the game leaves it out, or takes it for a total or a spare.";
}

/** Every face of one die, in even rows that fit the `room`. */
function DieFaces({ component, die, room }) {
  const drawn = useFaces(component, [...new Set(die.stickers)]);
  const across = Math.ceil(Math.sqrt(die.stickers.length));
  const down = Math.ceil(die.stickers.length / across);
  const side = Math.max(Math.min(room.width / across, room.height / down, SMALL) - 8, 8);
  const sticker = (entry, place) => {
    const face = drawn.get(entry)?.faces[0];
    const scale = face && side / Math.max(face.width, face.height);
    return face && html`<${Face} face=${face} scale=${scale} description=${die.faces[place]} />`;
  };
  return html`<div class="die-faces" style=${{ "--across": across }}>${die.stickers.map(sticker)}</div>`;
}

export function ChosenCard({ view, component, row, drawn, noun, problems, act }) {
  const [stage, picker, [side, setSide]] = [useRef(), useRef(), useState("")];
  const size = useSize(stage);
  const faces = drawn?.faces ?? [];
  const face = faces.find((one) => one.side === side) ?? faces[0];
  const scale = face && Math.min(size.width / face.width, size.height / face.height, 9);
  const pick = ({ target }) => {
    const files = [...target.files];
    if (files.length > 1) act.pictures(files);
    else if (files.length) act.picture(files[0], row);
    target.value = "";
  };
  const remarks = view.remarks.map(assumed);
  const shown = () => {
    const die = view.dice[row];
    if (die) return html`<${DieFaces} component=${component} die=${die} room=${size} />`;
    if (!(scale > 0)) return html`<p class="soft">${whyNone(view, row, noun)}</p>`;
    return html`<${Face} face=${face} scale=${scale} description=${drawn.title || `The chosen ${noun}`} />`;
  };
  return html`<aside class="chosen-card" aria-label="The chosen ${noun}">
    <div class="card-stage" ref=${stage} ...${takesPictures((file) => act.picture(file, row))}>
      ${shown()}
    </div>
    ${view.outdated && face && html`<p class="soft outdated">As it was before the error</p>`}
    <div class="bar">
      ${
        faces.length > 1 &&
        html`<${Switches} label="Side" value=${face.side} onChange=${setSide}
          options=${Object.fromEntries(faces.slice(0, 2).map((one, n) => [one.side, n ? "Back" : "Front"]))} />`
      }
      <button type="button" title="Choose one for this ${noun}, or many to match by their names" onClick=${() => picker.current.click()}>
        <${Icon} name="image" />Pictures…
      </button>
      <input type="file" ref=${picker} hidden multiple accept="image/*" onChange=${pick} />
    </div>
    ${
      (problems.length > 0 || remarks.length > 0) &&
      html`<div class="card-notes" tabindex="0" role="group" aria-label="Notes on this row and table">
        ${problems.map((problem) => html`<${ProblemLine} problem=${{ ...problem, file: "(" }} />`)}
        ${
          remarks.length > 0 &&
          html`<details open=${Boolean(view.roles)}>
            <summary>What was assumed</summary>
            ${remarks.map((remark) => html`<p>${remark}</p>`)}
            ${view.roles && html`<p>The menu under each heading says what that column is for.</p>`}
          </details>`
        }
      </div>`
    }
  </aside>`;
}

export function Strip({ view, component, row, inView, showsThemes, folder, noun, act }) {
  const [ref, lastEntry] = [useRef(), useRef(0)];
  const fitting = Math.max(Math.floor(useSize(ref).width / (SMALL * 0.72 + 18)), 1);
  const from = row >= inView[0] && row <= inView[1] ? row : inView[0];
  const start = from - (from % fitting);
  const rows = between(start, start + fitting - 1).filter((one) => view.entries?.[one] >= 0);
  const drawn = useFaces(
    showsThemes ? "" : component,
    rows.map((one) => view.entries[one]),
  );
  if (view.entries?.[row] >= 0) lastEntry.current = view.entries[row];
  const themes = useThemes(component, lastEntry.current, showsThemes);
  const card = (one) => {
    const [piece = {}, die] = [drawn.get(view.entries[one]), view.dice[one]];
    const [title, count] = die ? [die.name, die.count] : [piece.title, piece.count];
    const [face] = piece.faces ?? [];
    return html`<button type="button" key=${one} aria-pressed=${one === row} onClick=${() => act.goTo(one)}
      ...${takesPictures((file) => act.picture(file, one))}>
      ${face && html`<${Face} face=${face} scale=${Math.min(SMALL / face.height, (SMALL * 0.72) / face.width)} description="" />`}
      <span>${count > 1 && html`<b>${count} × </b>`}${title || `Row ${numberOf(view, one)}`}</span>
    </button>`;
  };
  return html`<section class="strip" ref=${ref} aria-label="More ${noun}s">
    ${
      view.roles &&
      html`<div class="bar">
        <${Switches} label="Show" options=${{ cards: "Cards", themes: "Themes" }} value=${showsThemes ? "themes" : "cards"}
          onChange=${(show) => go({ show: show === "themes" ? show : undefined })} />
        ${
          showsThemes &&
          themes.data &&
          html`<label><input type="checkbox" checked=${themes.data.has_back}
            onChange=${({ target }) => themes.setBack(target.checked)} />Matching back</label>`
        }
        <small class="spring kept-in" title=${folder}>Kept in ${folder}</small>
      </div>`
    }
    ${showsThemes ? html`<${ThemeChoices} themes=${themes} height=${SMALL} />` : html`<div class="strip-cards">${rows.map(card)}</div>`}
  </section>`;
}
