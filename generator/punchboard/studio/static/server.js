// Talks to the studio's server: follows its status, asks it questions, and sends edits in order.

import { inStudioWords } from "./parts/advice.js";
import { dropError, say } from "./parts/messages.js";
import { shared, useEffect, useRef, useState } from "./ui.js";

export const STOPPED =
  "The studio has stopped. All your changes are saved. Start it again to go on.";

/** The latest `/api/status`, or null before the first. */
export const status = shared(null);
export const connected = shared(true);
/** How many edits are on their way. */
export const saving = shared(0);
/** The files that another program changed last. It is a new list each time. */
export const changedOutside = shared([]);

/** Rises with every news from the server and every saved edit. Queries then ask again. */
const revision = shared(0);
let versions = {};
let editedAtTick = 0;
let editsStarted = 0;
let lastEdit = Promise.resolve();

/** Sends a request, as a POST if it has a body. A refusal is thrown, with the server's words. */
export async function send(path, body) {
  const key = status.get()?.game?.key;
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(key && { "X-Game": key }) },
    body: body ? JSON.stringify(body) : undefined,
  }).catch(() => Promise.reject(new Error(STOPPED)));
  if (response.ok) return response;
  const { error, code } = await response.json().catch(() => ({}));
  throw Object.assign(
    new Error(inStudioWords(error ?? "That did not work. The studio's window has the details.")),
    { code },
  );
}

export async function ask(path, body) {
  const response = await send(path, body);
  return response.status === 204 ? null : response.json();
}

/**
 * Saves an edit once all earlier ones are saved. `body.label` names it for undo, and edits with
 * the same `body.series` are undone together. Gives the server's answer, or null if it refused,
 * in which case the user has been told why.
 */
export function edit(path, body) {
  editsStarted += 1;
  saving.set(saving.get() + 1);
  lastEdit = lastEdit.then(async () => {
    try {
      const answer = await ask(path, { ...body, versions });
      versions = { ...versions, ...answer.versions };
      editedAtTick = answer.tick;
      if (body.label) dropError(body.label);
      return answer;
    } catch (refusal) {
      say(refusal.message, { error: true, about: body.label });
      return null;
    } finally {
      saving.set(saving.get() - 1);
      revision.set(revision.get() + 1);
    }
  });
  return lastEdit;
}

/** Waits for every edit that is on its way, and for any that follow at once. */
export async function whenSaved() {
  while (saving.get()) await lastEdit.then(() => new Promise((resolve) => setTimeout(resolve)));
}

/** Edits the game's YAML. A step is `{op, path, …}`, as in routes/edits.py. */
export const editYaml = (label, steps, series) => edit("/api/yaml", { label, steps, series });

/** A file as the server takes it in JSON. */
export function asUpload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

export async function stepHistory(direction) {
  const answer = await edit(`/api/${direction}`, {});
  if (answer?.label) say(`${direction === "undo" ? "Undone" : "Done again"}: ${answer.label}`);
}

/**
 * The answer to a question, asked again after every change to the game. Until the next answer
 * comes, `data` is the last one. `fresh` says that it answers this very question, and that no edit
 * has been made since it was asked. With no path, nothing is asked.
 */
export function useQuery(path, body) {
  const [result, setResult] = useState({ data: null, error: null });
  const question = JSON.stringify([path, body]);
  const now = revision.use();
  const asking = useRef({ busy: false, next: null }).current;
  saving.use();
  useEffect(() => {
    asking.next = async () => {
      const edits = saving.get() ? -1 : editsStarted;
      await ask(path, body).then(
        (data) => setResult({ data, error: null, question, edits }),
        (error) => setResult(({ data }) => ({ data, error, question, edits })),
      );
    };
    if (path) askInTurn(asking);
  }, [question, now]);
  const fresh = result.question === question && result.edits === editsStarted;
  return { data: result.data, error: result.error, fresh };
}

/** One request at a time, and then only the latest of those that waited. */
async function askInTurn(asking) {
  if (asking.busy) return;
  asking.busy = true;
  while (asking.next) {
    const next = asking.next;
    asking.next = null;
    await next();
  }
  asking.busy = false;
}

function take(next) {
  const last = status.get();
  const sameGame = last?.run === next.run && last.game?.key === next.game?.key;
  if (!sameGame) [versions, editedAtTick] = [{}, 0];
  // A status from before an edit, or from the middle of one, would pass for another program's save.
  if (next.game && next.tick >= editedAtTick && !saving.get()) {
    const now = next.game.versions;
    const changed = Object.keys(now).filter(
      (file) => file in versions && versions[file] !== now[file],
    );
    versions = now;
    if (changed.length) changedOutside.set(changed);
  }
  status.set(next);
  revision.set(revision.get() + 1);
}

export async function followStatus() {
  for (;;) {
    const { run = "", tick = -1 } = (connected.get() && status.get()) || {};
    try {
      const next = await ask(`/api/status?run=${run}&after=${tick}`);
      connected.set(true);
      if (next) take(next);
    } catch {
      connected.set(false);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
