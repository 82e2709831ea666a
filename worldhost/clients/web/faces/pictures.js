// The pictures on faces. The daemon draws them, so that they look the same on every device.

const RETRY_MS = 3000;
const images = new Map();

/** Fires "load" whenever another picture can be drawn. */
export const pictures = new EventTarget();

export function pictureAddress({ picture, ink }) {
  return picture.startsWith("data:") ? picture : `picture?${new URLSearchParams({ name: picture, ink })}`;
}

/** The face's picture, or null while it is on its way. */
export function loadedPicture(face) {
  const address = pictureAddress(face);
  if (!images.has(address)) {
    const image = insistentImage(address);
    image.addEventListener("load", () => pictures.dispatchEvent(new Event("load")));
    images.set(address, image);
  }
  const image = images.get(address);
  return image.complete && image.naturalWidth ? image : null;
}

/** An image that tries a few times more, since a phone's connection comes and goes. */
export function insistentImage(address) {
  const image = Object.assign(new Image(), { alt: "", src: address, draggable: false });
  let tries = 5;
  image.addEventListener("error", () => tries-- > 0 && setTimeout(() => (image.src = address), RETRY_MS));
  return image;
}
