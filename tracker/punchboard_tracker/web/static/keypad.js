// The keypad for a whole number, by thumb or by keyboard.

import { sign } from "./appearance.js";
import { button, h } from "./dom.js";

/** `text` is kept as it was typed, so that "2.5" is refused and never becomes 25. */
function read(text) {
  const [, minus, digits] = /^\s*(?:\+|([-−–]))?\s*(\d{0,9})\s*$/.exec(text) ?? [];
  const amount = digits ? Number(digits) : null;
  return { minus: Boolean(minus), amount, wrong: digits === undefined };
}

/**
 * Asks for an amount to add or subtract, and calls `enter` with it. With `total`, it asks for
 * the figure itself. `now` gives the words for how things stand.
 */
export function openKeypad(phone, { title, now, enter, total = false }) {
  let text = "";
  const type = (typed) => {
    text = typed.replace(/^([-−]?)0+(?=\d)/, "$1");
    phone.draw();
  };
  const apply = (negative) => {
    const { amount } = read(text);
    if (amount === null) return;
    phone.close();
    enter(negative ? 0 - amount : amount);
  };
  const key = (one) => button(".key", { onclick: () => type(text + one) }, one);
  const flip = () => type(read(text).minus ? text.trim().slice(1) : `−${text}`);
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply(read(text).minus);
  };
  phone.open(title, () => {
    const { minus, amount, wrong } = read(text);
    const disabled = amount === null;
    const box = {
      "aria-label": "Amount",
      "aria-invalid": wrong,
      inputmode: "none",
      autofocus: true,
      placeholder: total ? "" : "0",
      maxlength: 12,
      value: text,
      oninput: (event) => type(event.target.value),
      onkeydown,
    };
    const erase = { "aria-label": "Erase", onclick: () => type(text.slice(0, -1)) };
    const subtract = { disabled, onclick: () => apply(true) };
    const add = { disabled: disabled || minus, onclick: () => apply(false) };
    const ways = total
      ? button(".primary", { disabled, onclick: () => apply(minus) }, "Enter")
      : [
          button(minus ? ".primary" : "", subtract, sign("minus"), "Subtract"),
          button(minus ? "" : ".primary", add, sign("plus"), "Add"),
        ];
    return [
      h(
        "p.amount",
        null,
        wrong
          ? h("span.trouble", { role: "alert" }, "Whole numbers only")
          : h("span.soft", null, now()),
        h("input", box),
      ),
      h(
        "div.keypad",
        null,
        [..."123456789"].map(key),
        total ? button(".key", { "aria-label": "Minus", onclick: flip }, "−") : key("00"),
        key("0"),
        button(".key", erase, sign("back")),
      ),
      h("div.pair", null, ways),
    ];
  });
}
