// What the editor's buttons do. Each takes `{text, start, end}`, and gives the same after it.

const LINE_MARK = /^(#{1,6} |[-•] |\d+\. |> )/;
const ITEM_MARK = /^( *)(?:[-•]|(\d+)\.) /;

const spliced = ({ text }, from, to, words) => text.slice(0, from) + words + text.slice(to);

/** Starts each chosen line with a mark such as `## `, or takes it off if all have it. */
export const marking = (markFor, example) => (now) => {
  const from = now.text.slice(0, now.start).lastIndexOf("\n") + 1;
  const last = now.end > now.start && now.text[now.end - 1] === "\n" ? now.end - 1 : now.end;
  const to = `${now.text}\n`.indexOf("\n", last);
  const lines = now.text.slice(from, to).split("\n");
  if (!lines.join("").trim()) {
    const start = from + markFor(1).length;
    return {
      text: spliced(now, from, to, markFor(1) + example),
      start,
      end: start + example.length,
    };
  }
  let number = 0;
  const marks = lines.map((line) => (line.trim() ? markFor(++number) : ""));
  const hasAll = lines.every((line, place) => line.startsWith(marks[place]));
  const words = lines
    .map((line, place) => (hasAll ? "" : marks[place]) + line.replace(LINE_MARK, ""))
    .join("\n");
  const end = from + words.length;
  return { text: spliced(now, from, to, words), start: lines.length > 1 ? from : end, end };
};

/** Puts a sign such as `**` round the chosen words, or takes it off. */
export const wrapping = (sign) => (now) => {
  const chosen = now.text.slice(now.start, now.end);
  const from = now.start + (chosen.trim() ? chosen.length - chosen.trimStart().length : 0);
  const [to, words] = [from + chosen.trim().length, chosen.trim() || "words"];
  const stars = Math.min(
    now.text.slice(0, from).match(/\*{0,3}$/)[0].length,
    now.text.slice(to).match(/^\*{0,3}/)[0].length,
  );
  const isOn = sign.length === 1 ? stars % 2 : stars >= 2;
  const start = from + (isOn ? -sign.length : sign.length);
  const text = isOn
    ? spliced(now, start, to + sign.length, words)
    : spliced(now, from, to, sign + words + sign);
  return { text, start, end: start + words.length };
};

export const inserting = (words) => (now) => {
  const end = now.start + words.length;
  return { text: spliced(now, now.start, now.end, words), start: end, end };
};

/** What Enter does in a list: it starts the next item, or after an empty one ends the list. */
export function nextItem(now) {
  const from = now.text.slice(0, now.start).lastIndexOf("\n") + 1;
  const [mark, indent, number] = now.text.slice(from, now.start).match(ITEM_MARK) ?? [];
  if (!mark) return null;
  const isEmpty = !now.text
    .slice(from + mark.length)
    .split("\n", 1)[0]
    .trim();
  if (isEmpty) return inserting("\n")({ ...now, start: from });
  return inserting(`\n${number ? `${indent}${Number(number) + 1}. ` : mark}`)(now);
}

/** Adds lines of their own after the line that the cursor is in. */
export const addingBlock = (lines) => (now) => {
  const at = `${now.text}\n`.indexOf("\n", now.end);
  const before = now.text.slice(0, at).trimEnd();
  const head = `${before}${before && "\n\n"}${lines}\n`;
  const rest = now.text.slice(at).replace(/^\n+/, "");
  return { text: `${head}${rest && "\n"}${rest}`, start: head.length, end: head.length };
};
