// Numbers as the charts write them, and as their axes and bars divide them.

export const figure = (value) =>
  (Math.abs(value) < 0.005 ? 0 : value).toLocaleString("en", {
    maximumFractionDigits: Math.abs(value) >= 100 ? 0 : Math.abs(value) < 1 ? 2 : 1,
  });

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percent(share, digits = 0) {
  const least = 10 ** -digits;
  if (share <= 0 || share >= 1) return share <= 0 ? "0%" : "100%";
  if (share * 100 < least / 2) return `<${least}%`;
  if (share * 100 >= 100 - least / 2) return `>${100 - least}%`;
  return `${(share * 100).toFixed(digits)}%`;
}

/** 1, 2 or 5 times a power of ten, and at least this much. */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].find((times) => times * power >= least) * power;
}

/** An axis that holds these values. `at` gives a value's place from 0 to 1. */
export function axisFor(values, { most = 5, whole = false } = {}) {
  const [least, greatest] = [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  const step = Math.max(roundStep((greatest - least || 1) / most), whole ? 1 : 0);
  const first = Math.floor(least / step + 1e-9);
  const last = Math.max(Math.ceil(greatest / step - 1e-9), first + 1);
  const ticks = Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
  return { ticks, at: (value) => (value / step - first) / (last - first) };
}

/**
 * Sorts `[number, amount]` pairs into even spans, each `{label, low, high, value}`. The spans are
 * those of `all`, so that several charts can share them, and one begins at `edge`.
 */
export function spans(pairs, { most = 24, all = pairs, edge = 0 } = {}) {
  const numbers = all.map(([number]) => Math.floor(number));
  const [least, greatest] = [Math.min(...numbers), Math.max(...numbers)];
  const step = Math.max(1, roundStep((greatest - least + 1) / most));
  const placeOf = (number) => Math.floor((number - edge) / step);
  const found = Array.from({ length: placeOf(greatest) - placeOf(least) + 1 }, (_, n) => {
    const [low, high] = [0, step - 1].map((more) => edge + (placeOf(least) + n) * step + more);
    return {
      low,
      high,
      value: 0,
      tick: step > 1 && low >= 0 ? `${low}–${high}` : figure(low),
      label: step > 1 ? `${figure(low)} to ${figure(high)}` : figure(low),
    };
  });
  for (const [number, amount] of pairs) found[placeOf(number) - placeOf(least)].value += amount;
  return found;
}
