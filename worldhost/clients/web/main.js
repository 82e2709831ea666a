// The browser client. It knows no game: it shows props, groups, the HUD and what is personal.

import { openDoor } from "./door.js";
import { FlatView } from "./flat/view.js";
import { alertOnYourMove } from "./panel/alerts.js";
import { announce } from "./panel/announcer.js";
import { showChat } from "./panel/chat.js";
import { takeLines } from "./panel/entry.js";
import { showStatus } from "./panel/status.js";
import { offerTools } from "./tools.js";
import { stayAboveKeyboard } from "./viewport.js";
import { Visit } from "./visit.js";

const visit = new Visit();
openDoor(visit);
showStatus(visit);
showChat(visit);
announce(visit);
alertOnYourMove(visit);
const flat = new FlatView(visit);
takeLines(visit, () => flat.focus());
offerTools(visit, flat);
stayAboveKeyboard();
