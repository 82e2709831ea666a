// The browser client. It knows no game: it shows props, groups, the HUD and what is personal.

import { byId } from "./dom.js";
import { openDoor } from "./door.js";
import { FlatView } from "./flat/view.js";
import { offerLanguages } from "./language.js";
import { alertOnYourMove } from "./panel/alerts.js";
import { announce } from "./panel/announcer.js";
import { showBill } from "./panel/bill.js";
import { showChat } from "./panel/chat.js";
import { takeLines } from "./panel/entry.js";
import { offerFigure } from "./panel/figure.js";
import { showMoments } from "./panel/moments.js";
import { showStatus } from "./panel/status.js";
import { stayInTheGame } from "./staying.js";
import { guardTaps } from "./taps.js";
import { offerTools } from "./tools.js";
import { countDown } from "./upcoming.js";
import { stayAboveKeyboard } from "./viewport.js";
import { Visit } from "./visit.js";
import { loadWords, translate } from "./words.js";

function start() {
  translate();
  guardTaps();
  const visit = new Visit();
  offerLanguages(visit);
  stayInTheGame(visit);
  openDoor(visit);
  showStatus(visit);
  showChat(visit);
  announce(visit);
  alertOnYourMove(visit);
  showMoments(visit);
  const flat = new FlatView(visit);
  takeLines(visit, () => flat.focus());
  offerTools(visit, flat);
  offerFigure(visit);
  showBill(visit);
  countDown(visit);
  stayAboveKeyboard();
}

if (byId("too-old").hidden) loadWords(["client"]).then(start, () => (byId("no-words").hidden = false));
