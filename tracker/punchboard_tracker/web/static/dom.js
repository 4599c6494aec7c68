// Describes elements, and changes the page to match. Text is only ever set as text.

export const boot = () => JSON.parse(document.getElementById("boot").textContent);

/** `name` is a tag with any classes, as in "button.primary". */
export function h(name, props, ...children) {
  const [tag, ...classes] = name.split(".");
  const className = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: className || null }, children };
}

export const button = (name, props, ...children) =>
  h(`button${name}`, { type: "button", ...props }, ...children);

/** Elements are kept wherever they can be: one replaced under a finger would lose its tap. */
export function patch(parent, children) {
  const wanted = children.flat(9).filter((child) => child || child === 0);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const place = spare.findIndex((node) => node.identity === identity(child));
    return update(place < 0 ? create(child) : spare.splice(place, 1)[0], child);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (node !== there) parent.insertBefore(node, there);
  });
}

const identity = (child) => (child.tag ? `${child.tag} ${child.props.key ?? ""}` : "text");

function create(child) {
  const node = child.tag ? document.createElement(child.tag) : document.createTextNode("");
  return Object.assign(node, { identity: identity(child), props: {} });
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== `${child}`) node.data = child;
    return node;
  }
  for (const name of Object.keys({ ...node.props, ...child.props })) {
    if (name !== "key") setProp(node, name, child.props[name], node.props[name]);
  }
  node.props = child.props;
  patch(node, child.children);
  return node;
}

function setProp(node, name, value, old) {
  if (name === "value") {
    if (value !== undefined && node.value !== `${value}`) node.value = value;
  } else if (value === old) {
    return;
  } else if (name.startsWith("on")) {
    // A handler that happens to give false would cancel its event.
    node[name] = value ? (event) => void value(event) : null;
  } else if (name.startsWith("--")) {
    node.style.setProperty(name, value ?? "");
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value);
  }
}

/**
 * The second half of a double tap must not work whatever the first has put under the finger.
 * A control of the class `once` stands for something else after each tap.
 */
export function ignoreBounces() {
  let last = null;
  const check = (event) => {
    const [{ clientX: x, clientY: y, detail }, at] = [event, Date.now()];
    const control = event.target.closest("button, a, summary");
    const again = last && at - last.at < 350 && Math.hypot(x - last.x, y - last.y) < 16;
    if (again && detail > 0 && (control !== last.control || control?.matches(".once"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { x, y, at, control };
    }
  };
  document.addEventListener("click", check, true);
}

export const pause = (time) => new Promise((wake) => setTimeout(wake, time));

// A page on plain HTTP has no crypto.randomUUID.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/** The answer's status and JSON. Throws if the host does not answer in `patience` milliseconds. */
export async function request(path, method = "GET", body = undefined, patience = 8000) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const headers = { "Content-Type": "application/json" };
  try {
    const options = { method, headers, body: JSON.stringify(body), signal: stop.signal };
    const response = await fetch(path, options);
    return { ok: response.ok, status: response.status, json: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}
