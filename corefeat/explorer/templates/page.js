// What every part of the page uses.

/** An element, as in `make("td.number", "12")`. Strings become text nodes, never markup. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  element.append(...children.flat().filter(child => child || child === 0));
  return element;
}

/** The reverse of `pack` in packing.py. */
function unpack(packed) {
  const binary = atob(packed), bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Bring an element into the view of its own pane. `scrollIntoView` would move the page too. */
function reveal(element, pane) {
  const inner = element.getBoundingClientRect(), outer = pane.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    pane.scrollTop += inner.bottom - outer.top - 0.6 * outer.height;
  }
}

const grouped = number => number.toLocaleString("en");
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const capitalized = text => text[0].toUpperCase() + text.slice(1);
const isShortcut = event => event.ctrlKey || event.metaKey || event.altKey;
