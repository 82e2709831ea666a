// Small helpers for the page. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader keeps its place and nothing is drawn again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Like replaceChildren, but a child that stays is not moved, and so keeps the focus. */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const touchOnly = matchMedia("(hover: none)");
