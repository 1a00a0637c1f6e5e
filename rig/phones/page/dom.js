// Builds elements. Strings only ever become text nodes, so a name cannot be markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

// Whatever had the focus gets it back, by its `data-key`, so that a screen reader keeps its place.
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...children.flat(2).filter((child) => child !== false && child != null));
  if (focused) node.querySelector(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
  return node;
}

export const button = (label, click, attributes = {}) =>
  element("button", { type: "button", click, ...attributes }, label);

// Isolated, so that a name written from right to left does not reorder the words round it.
export const name = (text) => element("bdi", {}, text);

export const logo = () => element("h1", {}, element("img", { class: "logo", src: "logo.png", alt: "Slapbox" }));

// Draws only when the arguments differ from last time, so that nothing is replaced under a finger.
export function onChange(draw) {
  let drawn;
  return (...parts) => {
    const wanted = JSON.stringify(parts);
    if (wanted !== drawn) draw(...parts);
    drawn = wanted;
  };
}

let alertTimer;

export function warn(text) {
  const box = document.getElementById("alert");
  box.textContent = text;
  clearTimeout(alertTimer);
  alertTimer = setTimeout(() => box.replaceChildren(), 5000);
}
