// The Balance page: a deck's charts, hands, dice and simulated plays.

import { ComponentMenu, Menu, Switches } from "../parts/choices.js";
import { go } from "../place.js";
import { useQuery } from "../server.js";
import { counted, html, nounFor, spoken } from "../ui.js";
import { DeckCharts } from "./deck.js";
import { Dice } from "./dice.js";
import { Hands } from "./hands.js";
import { Simulation } from "./simulation.js";

const HANDFUL = 5;
const VIEWS = { deck: "Deck", hands: "Hands", dice: "Dice", simulation: "Simulation" };

/** The components whose pieces differ, the real decks of cards first and then the fullest. */
function decksOf(game, view) {
  const leftOut = ["rules", "page", "box", ...(view === "hands" ? ["dice"] : [])];
  const decks = game.components.filter(({ kind, rows }) => rows > 1 && !leftOut.includes(kind));
  const size = ({ kind, rows }) => (kind === "card" && rows > HANDFUL ? Number.MAX_VALUE : rows);
  return decks.sort((a, b) => size(b) - size(a));
}

function CostMenu({ deck }) {
  const names = deck.columns
    .filter(({ name, mean }) => mean !== null || name === deck.cost)
    .map(({ name }) => [name, name]);
  if (names.length < 2) return null;
  return html`<span class="bar">The cost is
    <${Menu} label="The column of costs" value=${deck.cost ?? ""} options=${deck.cost ? names : [["", "not chosen"], ...names]}
      onChange=${(cost) => go({ cost: cost || undefined })} /></span>`;
}

export function BalancePage({ game, at }) {
  const view = at.view in VIEWS ? at.view : "deck";
  const decks = view === "deck" || view === "hands" ? decksOf(game, view) : null;
  const component = decks?.find(({ name }) => name === at.component) ?? decks?.[0];
  const question =
    component &&
    new URLSearchParams({ component: component.name, ...(at.cost && { cost: at.cost }) });
  const { data, error } = useQuery(component && `/api/balance/deck?${question}`);
  const deck = component && data?.name === component.name && data;
  const noun = component?.kind === "dice" ? "face" : component && nounFor(component.kind);
  const ofDeck = () => {
    if (!component)
      return html`<p class="empty">This game has no deck whose pieces differ, so there is nothing to ${view === "deck" ? "chart" : "draw"}.</p>`;
    if (!deck) return error && html`<p class="problem error">${error.message}</p>`;
    return view === "deck"
      ? html`<${DeckCharts} deck=${deck} noun=${`${spoken(noun)}s`} />`
      : html`<${Hands} key=${deck.name} deck=${deck} noun=${noun} />`;
  };
  return html`<div class="toolbar bar balance-tools">
      <${Switches} label="What to look at" options=${VIEWS} value=${view} onChange=${(next) => go({ view: next })} />
      ${component && html`<${ComponentMenu} components=${decks} component=${component} />`}
      ${
        deck &&
        html`<span class="soft spring">${counted(
          deck.copies.reduce((sum, count) => sum + count, 0),
          noun,
        )}</span>`
      }
      ${deck && view === "deck" && html`<${CostMenu} deck=${deck} />`}
    </div>
    <div class="balance-page">${decks ? ofDeck() : html`<${view === "dice" ? Dice : Simulation} game=${game} />`}</div>`;
}
