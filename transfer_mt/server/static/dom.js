// Text reaches the page only through these, as text nodes, so it can never become markup.

export const byId = (id) => document.getElementById(id);

/** `name` may have classes, as in "p.faint". Children that are null or false are left out. */
export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) parent.append(child);
  }
  return parent;
}

export const withProperties = Object.assign;

/** A stretch of `characters`, with `wrap` around each item's `span`. The server's offsets count code points. */
export function marked(characters, [start, end], items, wrap) {
  const pieces = [];
  let at = start;
  for (const item of [...items].sort((one, other) => one.span[0] - other.span[0])) {
    const [from, to] = item.span;
    if (from < at || from === to || to > end) continue;
    pieces.push(characters.slice(at, from).join(""), wrap(item, characters.slice(from, to).join("")));
    at = to;
  }
  return [...pieces, characters.slice(at, end).join("")].filter((piece) => piece !== "");
}
