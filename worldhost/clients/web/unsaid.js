// Which lines leave a chat log when the daemon takes some back.

/**
 * @param {{name?: string, text?: string}} unsaid with no name, it is about every line
 * @param {{name?: string, text?: string}} line
 */
export function covers({ name, text }, line) {
  return !name || (line.name === name && (!text || line.text === text));
}

/**
 * @param {{name?: string, text?: string}} unsaid
 * @param {Element} log each of whose children has its `line`
 */
export function takeBack(unsaid, log) {
  for (const shown of [...log.children]) if (covers(unsaid, Reflect.get(shown, "line"))) shown.remove();
}
