// What the host's pages share about past plays: local times, and changes to the history.

import { request } from "./dom.js";

export const UNREACHABLE = "The tracker cannot be reached. Is it still running?";

export function showLocalTimes() {
  const day = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  const thisYear = new Intl.DateTimeFormat([], day);
  const otherYears = new Intl.DateTimeFormat([], { ...day, year: "numeric" });
  for (const time of document.querySelectorAll("time")) {
    const at = new Date(time.dateTime);
    const format = at.getFullYear() === new Date().getFullYear() ? thisYear : otherYears;
    time.textContent = format.format(at);
  }
}

/** Returns the answer's JSON, or throws an error whose message is a sentence for the host. */
export async function change(path, method, body) {
  const answer = await request(path, method, body).catch(() => null);
  if (!answer?.ok) throw new Error(answer?.json.error ?? UNREACHABLE);
  return answer.json;
}

/** Deleting is the one step that has no undo, and so the one that asks. */
export function offerDeleting(deleted) {
  for (const bin of document.querySelectorAll("[data-delete]")) {
    bin.onclick = () => {
      if (!confirm("Delete this play, with its notes? This cannot be undone.")) return;
      const failed = (error) => alert(error.message);
      change(`/api/plays/${bin.dataset.delete}`, "DELETE").then(deleted, failed);
    };
  }
}
