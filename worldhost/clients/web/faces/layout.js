// Where the parts of a face lie, for both views. It follows stage/faces.py.

export const FONT = getComputedStyle(document.documentElement).getPropertyValue("--face-font");
export const LINE_HEIGHT = 1.2;
const MARK_SIZE = 0.34;

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `bold 100px ${FONT}`;
/** In multiples of the font size. */
export const widthOf = (text) => ruler.measureText(text.replace("\t", "  ")).width / 100;

/** {picture: {left, top, side}, mark: {right, baseline, size}, text: {left, top, right, bottom, size, lines}} */
export function layOut(face, width, height) {
  const side = Math.min(width, height);
  const margin = side * 0.06;
  const inset = Math.min(side * 0.2, Math.max(margin, width * 0.04));
  let [left, top, right, bottom] = [inset, margin, width - inset, height - margin];
  const parts = {};
  if (face.picture) {
    const foot = top + (bottom - top) * (face.text ? 0.72 : 1);
    const across = Math.min(right - left, foot - top);
    parts.picture = { left: (width - across) / 2, top: (top + foot - across) / 2, side: across };
    top = foot;
  }
  if (face.mark) {
    const size = Math.min(side * MARK_SIZE, (right - left) / Math.max(widthOf(face.mark), 0.1));
    parts.mark = { right: width - margin * 0.8, baseline: height - margin, size };
    // A letter steps aside, or its foot would run into the mark.
    if (width < 1.5 * height) [right, bottom] = [right - side * 0.12, bottom - side * 0.21];
  }
  if (face.text.trim()) {
    parts.text = { left, top, right, bottom, ...fit(face.text, right - left, bottom - top, height * face.scale) };
  }
  return parts;
}

/** The largest font size at which the text fits, and its lines. */
function fit(text, width, height, largest) {
  for (let size = Math.min(largest, height); ; size *= 0.96) {
    const lines = text.split("\n").flatMap((part) => (part.includes("\t") ? [part] : wrap(part, width / size)));
    const tall = (1 + LINE_HEIGHT * (lines.length - 1)) * size;
    const fits = Math.max(...lines.map(widthOf)) * size <= width && tall <= height;
    if (fits || !(size > height / 100)) return { size, lines };
  }
}

function wrap(text, width) {
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
