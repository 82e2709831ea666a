// A right-to-left name would drag the numbers and words beside it out of order, unless it is isolated.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export class Names {
  #known = new Set();
  #pattern = null;

  add(name) {
    if (!RIGHT_TO_LEFT.test(name) || this.#known.has(name)) return;
    this.#known.add(name);
    const longestFirst = [...this.#known].sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((known) => known.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.#pattern = new RegExp(`(^|\\P{L})(${escaped.join("|")})(?!\\p{L})`, "gu");
  }

  isolatedIn(text) {
    return this.#pattern ? text.replace(this.#pattern, "$1\u2068$2\u2069") : text;
  }
}
