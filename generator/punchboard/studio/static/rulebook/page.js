// The rules: their text, saved as it is typed, beside their pages.

import { ComponentMenu } from "../parts/choices.js";
import { Face } from "../parts/face.js";
import { IconPicker } from "../parts/icon-picker.js";
import { Dialog, say } from "../parts/messages.js";
import { ProblemLine } from "../parts/problems.js";
import { matching } from "../pieces/search.js";
import { useView } from "../pieces/view.js";
import { asUpload, edit, stepHistory, useQuery, whenSaved } from "../server.js";
import { html, useLayoutEffect, useRef, useSize, useState } from "../ui.js";
import { addingBlock, inserting, marking, nextItem, wrapping } from "./formatting.js";
import { useRules } from "./typing.js";

const TABLE = "| Roll | What happens |\n|---|---|\n| 1–3 | Nothing |\n| 4–6 | Draw a card |";
const FORMATS = {
  Heading: marking(() => "## ", "Heading"),
  Subheading: marking(() => "### ", "Subheading"),
  Bold: wrapping("**"),
  Italic: wrapping("*"),
  List: marking(() => "- ", "Item"),
  Steps: marking((number) => `${number}. `, "Step"),
  Tip: marking(() => "> ", "Tip"),
  Table: addingBlock(TABLE),
  Contents: addingBlock("$components"),
};
const KEYS = { b: "Bold", i: "Italic" };
const [MARGINS, WIDEST] = [48, 820]; // screen pixels of a page
const [MOST_OFFERED, OFFERED_LENGTH] = [60, 96];

function PiecePicker({ game, onPick, onClose }) {
  const [view, [sought, setSought]] = [useView(game), useState("")];
  const components = view?.game?.components.filter(({ kind }) => !["rules", "page"].includes(kind));
  const pieces = components?.flatMap((one) => one.pieces.filter(({ count }) => count));
  const found = pieces?.filter(matching(sought)).slice(0, MOST_OFFERED);
  const choice = (piece) => {
    const { picture, shape } = piece.faces[0];
    const face = { ...view.game.shapes[shape], picture };
    return html`<button type="button" key=${piece.key} class="quiet" onClick=${() => onPick(piece)}>
      <${Face} face=${face} scale=${OFFERED_LENGTH / Math.max(face.width, face.height)} description="" />${piece.title}
    </button>`;
  };
  return html`<${Dialog} title="Show a piece in the rules" wide onClose=${onClose}>
    <input type="search" data-first aria-label="Search the pieces" placeholder="Search any cell"
      value=${sought} onInput=${({ target }) => setSought(target.value)} />
    <div class="piece-choices">
      ${found?.map(choice)}${found?.length === 0 && html`<p class="soft">No piece fits.</p>`}
    </div>
  <//>`;
}

/** The first page that an edit changes comes into sight. After an error, the last pages stay. */
function Pages({ name }) {
  const { data } = useQuery("/api/faces", { component: name, rows: [0] });
  const [ref, last] = [useRef(), useRef([])];
  const width = Math.min(useSize(ref).width, WIDEST) - MARGINS;
  const [{ faces = [], problems = [] } = {}] = data ?? [];
  const changed = faces.findIndex(({ picture }, place) => picture !== last.current[place]?.picture);
  const isFirstDrawing = !last.current.length;
  if (faces.length) last.current = faces;
  useLayoutEffect(() => {
    const page = !isFirstDrawing && ref.current.querySelectorAll("figure")[changed];
    if (!page) return;
    const [own, frame] = [page.getBoundingClientRect(), ref.current.getBoundingClientRect()];
    if (own.bottom < frame.top || own.top > frame.bottom) page.scrollIntoView({ block: "nearest" });
  }, [data]);
  const page = (face, place) => html`<figure>
    <${Face} face=${face} scale=${width / face.width} description="Page ${place + 1}" />
  </figure>`;
  return html`<section class="rule-pages" ref=${ref} aria-label="Pages" tabindex="0">
    ${problems.filter(({ level }) => level === "warning").map((problem) => html`<${ProblemLine} problem=${problem} />`)}
    ${width > 0 && last.current.map(page)}
  </section>`;
}

function Editor({ game, component }) {
  const rules = useRules(game, component.name);
  const [box, chooser, selection] = [useRef(), useRef(), useRef(null)];
  const [picking, setPicking] = useState(null);
  useLayoutEffect(() => {
    const area = box.current;
    if (rules.text !== null && area.value !== rules.text) {
      const { selectionStart, scrollTop } = area;
      area.value = rules.text;
      area.setSelectionRange(selectionStart, selectionStart);
      area.scrollTop = scrollTop;
    }
    if (!selection.current) return;
    area.focus();
    area.setSelectionRange(selection.current.start, selection.current.end);
    selection.current = null;
  });

  function typed() {
    const { value: text, selectionStart: start, selectionEnd: end } = box.current;
    return { text, start, end };
  }
  function apply(format, label) {
    selection.current = format(typed());
    setPicking(null);
    rules.type(selection.current.text, label);
  }
  const format = (name) => apply(FORMATS[name], `${name} in the rules`);

  async function addPicture(file) {
    const upload = await asUpload(file).catch(({ message }) => say(message, { error: true }));
    const answer =
      upload && (await edit("/api/upload", { label: `Add ${file.name}`, file: upload }));
    if (answer) apply(addingBlock(`![](${answer.result})`), "Put a picture in the rules");
  }
  const takePicture = (event, [file]) => {
    if (!file?.type.startsWith("image/") || game.bundled) return;
    event.preventDefault();
    addPicture(file);
  };

  function onKeyDown(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (game.bundled || rules.refused) return;
    if (key === "z" || key === "y") {
      whenSaved().then(() => stepHistory(key === "y" || event.shiftKey ? "redo" : "undo"));
    } else if (key in KEYS) format(KEYS[key]);
    else if (event.key === "Enter" && !event.shiftKey && !event.isComposing && nextItem(typed()))
      apply(nextItem);
    else return;
    event.preventDefault();
  }

  const isLocked = game.bundled || rules.text === null;
  const button = (words, act) =>
    html`<button type="button" class="quiet ${words.toLowerCase()}" disabled=${isLocked} onClick=${act}>${words}</button>`;
  const close = () => {
    selection.current = typed();
    setPicking(null);
  };
  return html`<div class="rulebook">
    <div class="toolbar bar">
      <${ComponentMenu} components=${game.components} component=${component} />
      ${Object.keys(FORMATS).map((name) => button(name, () => format(name)))}
      ${button("Icon", () => setPicking("icon"))}
      ${button("Picture", () => chooser.current.click())}
      ${button("Piece", () => setPicking("piece"))}
      <input type="file" hidden ref=${chooser} accept=".png,.jpg,.jpeg,.webp,.svg" onChange=${(
        event,
      ) => {
        takePicture(event, event.target.files);
        event.target.value = "";
      }} />
    </div>
    <div class="rule-text">
      ${rules.error && rules.text === null && html`<p class="problem error">${rules.error.message}</p>`}
      ${
        rules.refused &&
        rules.file &&
        html`<div class="problem error bar" role="alert">
          <span class="spring">What you see here is not saved in ${rules.file}.</span>
          <button type="button" onClick=${rules.keepMine}>Save my text</button>
          <button type="button" onClick=${rules.takeTheirs}>Use the file's text</button>
        </div>`
      }
      <textarea ref=${box} aria-label="The rules" dir="auto" readonly=${isLocked} onKeyDown=${onKeyDown}
        onInput=${({ target }) => rules.type(target.value)}
        onDrop=${(event) => takePicture(event, event.dataTransfer.files)}
        onPaste=${(event) => event.clipboardData.getData("text/plain") || takePicture(event, event.clipboardData.files)}></textarea>
    </div>
    <${Pages} name=${component.name} />
    ${picking === "icon" && html`<${IconPicker} onClose=${close} onPick=${(name) => apply(inserting(`:${name}:`), "Put an icon in the rules")} />`}
    ${picking === "piece" && html`<${PiecePicker} game=${game} onClose=${close} onPick=${({ id }) => apply(addingBlock(`![](${id})`), "Show a piece in the rules")} />`}
  </div>`;
}

export function RulebookEditor({ game, component }) {
  return html`<${Editor} key=${component.name} ...${{ game, component }} />`;
}
