/**
 * Black or white, whichever is easier to read on a colour.
 * @param {string} ground such as "#d62728"
 */
export function inkOn(ground) {
  const [red, green, blue] = [1, 3, 5].map((start) => (parseInt(ground.slice(start, start + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000000" : "#ffffff";
}
