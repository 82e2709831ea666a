// The chat log. It follows the newest line, unless someone has scrolled back to read.

import { byId, element } from "../dom.js";
import { masked } from "../masks.js";
import { covers, takeBack } from "../unsaid.js";
import { t } from "../words.js";

const KEPT_LINES = 500;
const COLOURS = ["blue", "green", "red", "gold", "grey"];

export function showChat(visit) {
  const log = byId("chat");
  let following = true;
  let top = 0;
  let latest = []; // the last public lines, to tell which of a history are new

  function follow() {
    if (following) log.scrollTop = log.scrollHeight;
    top = log.scrollTop;
  }

  function add(line) {
    if (!line.private) latest = [...latest.slice(-2), line];
    if (line.name === visit.mirror.welcome?.name) following = true;
    const shown = Object.assign(lineElement(line, visit.names), { line });
    const isPress = line.private && visit.mirror.personal.buttons.some((button) => button.line === line.text);
    shown.classList.toggle("unseen", Boolean(line.routine || isPress)); // it stays for screen readers
    log.append(shown);
    if (log.childElementCount > KEPT_LINES) log.firstChild.remove();
    requestAnimationFrame(follow);
  }

  log.addEventListener("scroll", () => {
    if (log.scrollHeight - log.scrollTop - log.clientHeight < 24) following = true;
    else if (log.scrollTop < top) following = false;
    top = log.scrollTop;
  });
  new ResizeObserver(follow).observe(log);
  visit.on("line", add);
  visit.on("history", (lines) => missed(lines, latest).forEach(add));
  visit.on("unsaid", (unsaid) => {
    latest = latest.filter((line) => !covers(unsaid, line));
    takeBack(unsaid, log);
  });
}

/** What was said while the connection was down: all that follows the last lines that did arrive. */
function missed(history, latest) {
  const same = (a, b) => a.text === b.text && a.name === b.name;
  const end = history.findLastIndex((_, index) =>
    latest.every((line, n) => {
      const there = history[index - latest.length + 1 + n];
      return !there || same(there, line);
    }),
  );
  return latest.length ? history.slice(end + 1) : history;
}

/** "///Correct///Wrong///" is one long word to a browser, which would break it anywhere. */
function breakable(text) {
  return text.split("///").flatMap((part, index) => (index ? ["///", element("wbr"), part] : [part]));
}

function lineElement({ text, name, colour, private: secret }, names) {
  if (name) {
    const speaker = element("b", "", masked(element("bdi", "", name)), secret ? ` ${t("whispers")}: ` : ": ");
    return element("p", secret ? "said private" : "said", speaker, element("bdi", "", ...breakable(text)));
  }
  const sign = element("i");
  sign.setAttribute(secret ? "aria-label" : "aria-hidden", secret ? t("to_you") : true);
  if (secret) sign.setAttribute("role", "img");
  const line = element("p", secret ? "told private" : "told", sign, ...breakable(names.isolatedIn(text)));
  if (COLOURS.includes(colour)) line.classList.add(colour);
  return line;
}
