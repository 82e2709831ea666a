// Paints a face on a 2D canvas.

import { FONT, LINE_HEIGHT, layOut } from "../faces/layout.js";
import { loadedPicture } from "../faces/pictures.js";

const CAPITAL_HEIGHT = 0.73;

/** The ground is the caller's to fill. */
export function paintFace(pen, face, width, height) {
  const { picture, mark, text } = layOut(face, width, height);
  const write = (words, align, x, y) => {
    pen.textAlign = align;
    pen.fillText(words, x, Math.round(y));
  };
  pen.fillStyle = face.ink;
  const image = picture && loadedPicture(face);
  if (image) {
    const scale = picture.side / Math.max(image.naturalWidth, image.naturalHeight);
    const [wide, high] = [image.naturalWidth * scale, image.naturalHeight * scale];
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, picture.left + (picture.side - wide) / 2, picture.top + (picture.side - high) / 2, wide, high);
  }
  if (mark) {
    pen.font = `bold ${mark.size}px ${FONT}`;
    write(face.mark, "right", mark.right, mark.baseline);
  }
  if (!text) return;
  const { left, top, right, bottom, size, lines } = text;
  const step = size * LINE_HEIGHT;
  let baseline = (top + bottom - step * (lines.length - 1) + size * CAPITAL_HEIGHT) / 2;
  pen.font = `bold ${size}px ${FONT}`;
  for (const line of lines) {
    const [start, ...rest] = line.split("\t");
    if (rest.length || face.align === "left") write(start, "left", left, baseline);
    else write(start, "center", (left + right) / 2, baseline);
    if (rest.length) write(rest.join(" "), "right", right, baseline);
    baseline += step;
  }
}
