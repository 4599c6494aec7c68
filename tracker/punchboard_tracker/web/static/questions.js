// Inputs for settings, for what an action asks, and for any other pick from a few.

import { capital, icon, sign, tones } from "./appearance.js";
import { button, h } from "./dom.js";

/** `options` are looks. One without a `value` stands for its label. */
export function chips(label, options, chosen, pick, icons = {}) {
  const chip = (option) => {
    const value = "value" in option ? option.value : option.label;
    const props = {
      "aria-pressed": `${value}` === `${chosen}`,
      disabled: option.disabled,
      onclick: () => pick(value),
      ...tones(option.colour),
    };
    const hint = option.hint && h("small", null, option.hint);
    const words = h("span", null, capital(option.label), hint);
    return button(".chip", props, icon(option, icons), words);
  };
  const short = options.every((option) => option.label.length < 3);
  const rows = Math.ceil(options.length / (short ? 5 : 3));
  const across = Math.ceil(options.length / rows);
  const props = { role: "group", "aria-label": label, class: short && "short", "--across": across };
  return h("div.chips", props, options.map(chip));
}

export const toggle = (label, on, set) =>
  button(".switch", {
    role: "switch",
    "aria-checked": on,
    "aria-label": label,
    onclick: () => set(!on),
  });

export const caption = (look) =>
  h("span.caption", null, look.label, look.about && h("small", null, look.about));

export function stepper(label, middle, step) {
  const side = (name, by, word) =>
    button(".step", { "aria-label": `${label}: one ${word}`, onclick: () => step(by) }, sign(name));
  return h("div.stepper", null, side("minus", -1, "less"), middle, side("plus", 1, "more"));
}

function numberInput({ label, min, max }, answer, set) {
  const within = (value) => Math.min(Math.max(value, min ?? value), max ?? value);
  const input = h("input", {
    type: "number",
    step: "any",
    required: true,
    "aria-label": label,
    min,
    max,
    // A typed value is left alone: writing it back would eat a half-typed "-" or "1.".
    value: answer.typing ? undefined : answer.value,
    onfocus: (event) => event.target.select(),
    oninput: (event) => set(event.target.valueAsNumber, true),
  });
  return stepper(label, input, (by) => set(within((answer.value || 0) + by)));
}

/** The answers to a list of questions: as the user gave them, or else as usual. */
export class Answers {
  constructor(draw, given = {}) {
    Object.assign(this, { draw, given: { ...given }, typing: null });
  }

  to(questions) {
    return Object.fromEntries(
      questions.map((one) => [one.name, this.given[one.name] ?? one.usual]),
    );
  }

  view(questions, icons) {
    return questions.map((question) => {
      const { name, kind, label } = question;
      const value = this.to([question])[name];
      const set = (answer, typing) => {
        this.given[name] = answer;
        this.typing = typing ? name : null;
        this.draw();
      };
      const box = { "aria-label": label, value, oninput: (event) => set(event.target.value) };
      const input = {
        number: () => numberInput(question, { value, typing: this.typing === name }, set),
        choice: () => chips(label, question.options, value, set, icons),
        flag: () => toggle(label, value, set),
        list: () => h("input", box),
        text: () => h("input", { ...box, list: "earlier", autocomplete: "off" }),
      };
      const layout = kind === "text" ? "list" : kind;
      return h(`div.row.${layout}`, { key: name }, caption(question), input[kind]());
    });
  }
}
