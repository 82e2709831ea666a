// What every page has: the switch of language, times as the reader's clock has them, and a countdown.

import { switchLanguage } from "../client/words.js";
import { timeText, untilText } from "./times.js";

const TICK_MS = 1000;

const chooser = /** @type {HTMLSelectElement | null} */ (document.getElementById("language"));
chooser?.addEventListener("change", async () => {
  await switchLanguage(chooser.value);
  const address = new URL(location.href);
  address.searchParams.delete("language");
  address.hash = ""; // or the browser would only scroll
  location.replace(address);
});

// A host's pass is in a cookie by now, and must not be shared along with the page.
const here = new URL(location.href);
if (here.searchParams.has("host")) {
  here.searchParams.delete("host");
  history.replaceState(null, "", here);
}

for (const time of document.querySelectorAll("time")) time.textContent = timeText(time.dateTime);

function countDown() {
  for (const each of document.querySelectorAll("[data-until]")) {
    const text = untilText(each.getAttribute("data-until") ?? "");
    if (each.textContent !== text) each.textContent = text;
  }
}
countDown();
setInterval(countDown, TICK_MS);

// A browser that cannot share has the address bar for that.
const sharing = document.getElementById("share-page");
if (sharing && "share" in navigator) {
  sharing.hidden = false;
  sharing.onclick = () => navigator.share({ title: document.title, url: location.href }).catch(() => {});
}
