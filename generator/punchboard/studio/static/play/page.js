// The Play page: the tracker, what was played on it, and what its phones keep track of.

import { useQuery } from "../server.js";
import { counted, html, useEffect, useState } from "../ui.js";
import { Section } from "./rows.js";
import { Setup } from "./setup.js";
import { TrackerPanel, useTracker } from "./tracker.js";

const LOOK_AGAIN = 3000; // milliseconds

const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { day: "numeric", month: "short" });

/** The tracker is another program, so nothing announces its plays. */
function useLatest() {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setLooks((count) => count + 1), LOOK_AGAIN);
    return () => clearInterval(timer);
  }, []);
  return useQuery(`/api/play/latest?look=${looks}`);
}

function Latest({ tracker }) {
  const { data, error } = useLatest();
  const trouble =
    error?.code === "unreadable" && html`<p class="problem warning">${error.message}</p>`;
  if (!data) return trouble;
  const { count, plays, notes } = data;
  return html`${trouble}
    <${Section} title="Latest plays" about=${!count && "None yet. Each play is kept, with its notes."}>
      ${
        count > 0 &&
        html`<ul class="latest">
          ${plays.map(
            (play) =>
              html`<li key=${play.page}>
                <a ...${tracker.link(() => play.page)}>${play.standing}</a>
                <small>${[play.players.join(", "), day(play.started), play.version && `version ${play.version}`].filter(Boolean).join(" · ")}</small>
              </li>`,
          )}
        </ul>
        <div class="bar">
          <a class="button" ...${tracker.link((view) => view.history)}>Open the history</a>
          <small>${counted(count, "play")} in all</small>
        </div>`
      }
    <//>
    ${
      notes.length > 0 &&
      html`<${Section} title="Latest notes">
        <ul class="latest">
          ${notes.map(
            ({ text, about, who, when, started }) =>
              html`<li>
                <span>${about && html`<b>${about}: </b>`}${text}</span>
                <small>${[who, when, day(started)].filter(Boolean).join(" · ")}</small>
              </li>`,
          )}
        </ul>
      <//>`
    }`;
}

export function PlayPage({ game }) {
  const tracker = useTracker();
  return html`<div class="play-page">
    <div class="play-panels"><${TrackerPanel} tracker=${tracker} /><${Latest} tracker=${tracker} /></div>
    <${Setup} game=${game} />
  </div>`;
}
