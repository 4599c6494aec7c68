// Starting the tracker, and the way from here to a table on two phones.

import { Menu } from "../parts/choices.js";
import { confirmWith } from "../parts/messages.js";
import { ask, useQuery } from "../server.js";
import { html, useEffect, useState } from "../ui.js";
import { Section } from "./rows.js";

const QUIET_ZONE = 4;

const linkTo = (view, page) => `${view.here}&then=${encodeURIComponent(page)}`;

/** The tracker's state, with `start`, `stop` and a `link` to any of its pages. */
export function useTracker() {
  const { data: view } = useQuery("/api/play/tracker");
  const [{ busy, refusal }, setState] = useState({});
  const call = (verb) => {
    setState({ busy: true });
    return ask(`/api/play/${verb}`, {}).then(
      (answer) => setState({}) ?? answer,
      ({ message }) => setState({ refusal: message }),
    );
  };
  useEffect(() => {
    if (view?.outgrown) call("start");
  }, [view?.outgrown]);
  /** A link's properties. If the tracker is not running, a click starts it first. */
  const link = (pageOf) => {
    if (view?.serves_this) return { href: linkTo(view, pageOf(view)), target: "_blank" };
    const onClick = async (event) => {
      event.preventDefault();
      // A browser lets a page open a tab only during the click.
      const tab = window.open("");
      if (tab) tab.document.body.textContent = "Starting the tracker…";
      const started = await call("start");
      started ? tab?.location.replace(linkTo(started, pageOf(started))) : tab?.close();
    };
    return { href: "#/play", onClick };
  };
  return { view, busy, refusal, link, start: () => call("start"), stop: () => call("stop") };
}

function QrCode({ rows }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return html`<svg class="qr-code" role="img" aria-label="The QR code that sets a table"
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}"><path d=${runs.join("")} /></svg>`;
}

function Phones({ phones }) {
  const [ip, setIp] = useState("");
  const phone = phones.find((one) => one.ip === ip) ?? phones[0];
  if (!phone)
    return html`<p class="problem warning">
      Phones cannot reach this computer, which is on no network. Join a Wi-Fi, then stop the tracker and start it again.
    </p>`;
  return html`${phone.ip.startsWith("127.") && html`<p class="problem warning">Only this computer can open this address.</p>`}
    <div class="scan">
      <${QrCode} rows=${phone.code} />
      <ol>
        <li><b>Scan this</b> with your own phone’s camera.</li>
        <li>Type the names, and start the game.</li>
        <li>The others scan the code that your phone then shows. They need no app.</li>
      </ol>
    </div>
    <small class="address">Or type <span>${phone.link.split("&")[0]}</span> and keep it to yourself: it is the host’s.</small>
    <details>
      <summary>A phone cannot connect</summary>
      <ul>
        <li>Put it on the same Wi-Fi as this computer, with its mobile data and VPN off.</li>
        <li>Let Python through this computer’s firewall. On Windows, mark the network as private.</li>
        <li>Guest and café networks often keep devices apart. Join one phone’s hotspot instead, then stop the tracker and start it again.</li>
        ${
          phones.length > 1 &&
          html`<li>Scan this computer’s other address: <${Menu} label="Address" value=${phone.ip}
            options=${phones.map((one) => [one.ip, one.ip])} onChange=${setIp} /></li>`
        }
      </ul>
    </details>`;
}

export function TrackerPanel({ tracker }) {
  const { view, busy, refusal, link } = tracker;
  if (!view) return null;
  const trouble = !busy && (refusal ?? view.trouble);
  const stop = async () => {
    const text = "The phones will wait until you start it again. Every play is saved.";
    if (await confirmWith("Stop the tracker?", text, "Stop it")) tracker.stop();
  };
  const about = view.serves_this
    ? "The tracker is running. A new table follows the form as it is then."
    : view.running && !view.outgrown
      ? `The tracker is running for ${view.name}. Its open tables go on if you start it for this game.`
      : "The tracker keeps the score, the turns and everyone’s notes, on any phone on your Wi-Fi. It works as it is: the form is optional.";
  return html`<${Section} title="Play it on phones" about=${about}>
    ${trouble && html`<p class="problem error" role="alert">${trouble}</p>`}
    ${
      view.serves_this
        ? html`<${Phones} phones=${view.phones} />
          <div class="bar">
            <a class="button" ...${link((one) => one.new_table)}>Set a table on this computer</a>
            <span class="spring" />
            <button type="button" disabled=${busy} onClick=${stop}>Stop</button>
          </div>`
        : html`<button type="button" class="primary large" aria-disabled=${busy} onClick=${() => busy || tracker.start()}>
            ${busy ? "Starting…" : "Start the tracker"}
          </button>`
    }
  <//>`;
}
