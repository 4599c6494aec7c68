// Enter in a box goes to the next. It would otherwise send the form, with the rest still to type.

export function moveOn(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const boxes = [...event.target.closest("section").querySelectorAll("input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
}
