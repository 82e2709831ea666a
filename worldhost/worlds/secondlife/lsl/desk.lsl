// worldhost: the desk of the room "$room".
// It passes the chat and touches around it to the daemon, says the daemon's lines, and sets up the wall.
// It needs the two textures and the object "worldhost-part" beside it. Keep this script to yourself: the key
// lets whoever has it speak for anybody in the game.

string ADDRESS = "$address";
string KEY = "$key";
integer PRIMS = $prims; // for the wall; the desk and one anchor for each 250 come on top
integer WHISPERS = $channel;
float DISTANCE = $distance; // from here to the wall, along the desk's green (y) axis
float RADIUS = $radius;

integer PROTOCOL = $protocol;
integer CHANNEL = $bank_channel; // to the banks, which are the linked objects that make up the wall
integer BANK_PRIMS = $bank_prims;
string PART = "worldhost-part";
string TILES = "$tiles";
string TYPE = "$type";
string AWAY = "$away";
integer REQUEST_LETTERS = 4000;
integer MOST_PEOPLE = 100;

string TAB;
string address;
string status;
string trouble;
integer linked;
integer off;

// These, and the events themselves, are also in the linkset data, which outlasts a reset.
string boot;
string link;
integer done; // the last order carried out
integer first; // the oldest event that the daemon has not confirmed
integer next;
list people;

integer sent; // the last event that is on its way
key request; // the latest, while it is open
float credit; // requests that may be made now
integer failures; // in a row. Second Life blocks a script after about five server errors in a short time.
float waited;
float silence;
float sinceLook;

list banks; // each bank's key and size
integer looks; // since the banks were last called
string place;

keep(string name, string value) {
    llLinksetDataWrite(name, value);
}

beginAgain() {
    string chosen = llLinksetDataRead(ADDRESS);
    llLinksetDataReset();
    keep(ADDRESS, chosen);
    keep("off", (string)off);
    keep("desk", (string)llGetKey());
    boot = llMD5String((string)llGenerateKey(), 0);
    keep("boot", boot);
    keep("first", "1");
    keep("next", "1");
    first = 1;
    next = 1;
    sent = 0;
    link = "";
    linked = FALSE;
    people = [];
    request = NULL_KEY;
    silence = 0;
}

show(string text) {
    llSetText(text, <1.0, 0.9, 0.6>, 1.0);
}

complain(string text) {
    show(AWAY);
    if (text != trouble) llOwnerSay(text);
    trouble = text;
}

report(string kind, key avatar, string text) {
    string packed = llStringToBase64(llKey2Name(avatar) + "\n" + llGetAgentLanguage(avatar) + "\n" + text);
    if (llLinksetDataWrite("e" + (string)next, kind + "|" + (string)avatar + "|" + packed) == 0) {
        next += 1;
        keep("next", (string)next);
    }
}

integer isWithin(key avatar, float metres) {
    if (llGetAgentSize(avatar) == ZERO_VECTOR) return FALSE;
    return llVecDist(llList2Vector(llGetObjectDetails(avatar, [OBJECT_POS]), 0), llGetPos()) <= metres;
}

// Whether the avatar is in the room, into which this may let them.
integer admit(key avatar) {
    if (llListFindList(people, [(string)avatar]) >= 0) return TRUE;
    if (llGetListLength(people) >= MOST_PEOPLE || !isWithin(avatar, RADIUS)) return FALSE;
    people += [(string)avatar];
    keep("people", llDumpList2String(people, ","));
    report("enter", avatar, "");
    return TRUE;
}

lookAround() {
    integer i;
    for (i = llGetListLength(people) - 1; i >= 0; i -= 1) {
        key avatar = (key)llList2String(people, i);
        // The margin keeps someone on the edge from coming and going with every step.
        if (!isWithin(avatar, RADIUS + 5.0)) {
            people = llDeleteSubList(people, i, i);
            keep("people", llDumpList2String(people, ","));
            report("leave", avatar, "");
        }
    }
    list all = llGetAgentList(AGENT_LIST_REGION, []);
    for (i = llGetListLength(all) - 1; i >= 0; i -= 1) admit(llList2Key(all, i));
}

integer bankCount() {
    return (PRIMS + BANK_PRIMS - 1) / BANK_PRIMS;
}

integer exists(key id) {
    return llGetListLength(llGetObjectDetails(id, [OBJECT_POS])) > 0;
}

string wallPlace() {
    vector across = llRot2Fwd(llGetRot());
    rotation facing = llEuler2Rot(<0.0, 0.0, llAtan2(across.y, across.x)>);
    return (string)(llGetPos() + <0.0, DISTANCE, 0.0> * facing) + "|" + (string)facing;
}

callBanks() {
    place = wallPlace();
    looks = 0;
    llRegionSay(CHANNEL, "call");
}

// Banks that stand already get time to answer, before any that is missing is made.
tendBanks() {
    if (place != wallPlace()) callBanks();
    looks += 1;
    if (looks < 5 || llGetInventoryType(PART) != INVENTORY_OBJECT) return;
    integer i;
    for (i = 0; i < bankCount(); i += 1) {
        if (!exists(llList2Key(banks, 2 * i))) {
            llRezObject(PART, llGetPos() + <0.0, 0.0, 1.0>, ZERO_VECTOR, ZERO_ROTATION, CHANNEL + i);
            looks = 0;
        }
    }
}

// Of two banks in one place the smaller goes, so that nothing stands twice.
greetBank(key id, integer index, integer size, integer hasPart) {
    key known = llList2Key(banks, 2 * index);
    integer isSecond = known != id && exists(known);
    if (index >= bankCount() || (isSecond && size <= llList2Integer(banks, 2 * index + 1))) {
        llRegionSayTo(id, CHANNEL, "go");
        return;
    }
    if (isSecond) llRegionSayTo(known, CHANNEL, "go");
    banks = llListReplaceList(banks, [id, size], 2 * index, 2 * index + 1);
    integer wanted = (PRIMS + bankCount() - 1) / bankCount();
    if (size < wanted && !hasPart && llGetInventoryType(PART) == INVENTORY_OBJECT) llGiveInventory(id, PART);
    list brief = ["brief", address, link, wanted, place, llGetInventoryKey(TILES), llGetInventoryKey(TYPE)];
    llRegionSayTo(id, CHANNEL, llDumpList2String(brief, "|"));
}

string lacking() {
    if (llGetInventoryKey(TILES) == NULL_KEY) return TILES;
    if (llGetInventoryKey(TYPE) == NULL_KEY) return TYPE;
    if (llGetInventoryType(PART) != INVENTORY_OBJECT) return PART;
    return "";
}

ask() {
    string call = "hello";
    string body;
    integer last = first - 1;
    if (linked) {
        call = "desk";
        while (last + 1 < next && llStringLength(body) < REQUEST_LETTERS) {
            last += 1;
            body += "\n" + llLinksetDataRead("e" + (string)last);
        }
        body = llDumpList2String([link, done, first, last + 1 < next], "|") + body;
    } else {
        body = llDumpList2String([KEY, PROTOCOL, boot, llGetKey(), PRIMS, lacking()], "|");
    }
    list options = [HTTP_METHOD, "POST", HTTP_BODY_MAXLENGTH, 6144, HTTP_VERBOSE_THROTTLE, FALSE];
    key id = llHTTPRequest(address + call, options, body);
    credit -= 1.0;
    if (id) {
        request = id;
        sent = last;
        waited = 0;
    } else if ((string)id == "") {
        credit = -20.0;
        complain("$banned");
    }
}

// Runs after every event. One request a second is safe everywhere, and a second may follow it at once.
work() {
    float passed = llGetAndResetTime();
    credit += passed;
    if (credit > 2.0) credit = 2.0;
    waited += passed;
    silence += passed;
    sinceLook += passed;
    if (off) {
        llSetTimerEvent(0.0);
        return;
    }
    // What was said a minute ago, to a game that was not there, should not count any more.
    if (silence > 60.0) beginAgain();
    if (sinceLook >= 1.9) {
        sinceLook = 0;
        lookAround();
        if (linked) tendBanks();
    }
    if (waited > 12.0) request = NULL_KEY;
    if (credit >= 1.0 && (request == NULL_KEY || (linked && sent + 1 < next))) ask();
    float wait = 2.0;
    if (request == NULL_KEY || (linked && sent + 1 < next)) wait = 1.0 - credit;
    if (wait < 0.02) wait = 0.02;
    llSetTimerEvent(wait);
}

carryOut(list order) {
    if (llList2String(order, 0) != "") {
        status = llList2String(order, 0);
        keep("status", status);
        show(status);
    }
    list avatars = llParseString2List(llList2String(order, 1), [","], []);
    integer count = llGetListLength(order);
    integer i;
    for (i = 0; i < llGetListLength(avatars); i += 1) {
        string text = "";
        integer j;
        for (j = 2; j < count; j += 2) {
            if (llGetSubString(llList2String(order, j), i, i) == "1") text += "\n" + llList2String(order, j + 1);
        }
        text = llDeleteSubString(text, 0, 0);
        if (llList2String(avatars, i) == "*") llShout(0, text);
        else llRegionSayTo((key)llList2String(avatars, i), 0, text);
    }
}

takeLink(string given) {
    linked = TRUE;
    sent = first - 1;
    if (given != link) {
        link = given;
        done = 0;
        keep("link", link);
        keep("done", "0");
        integer i;
        for (i = 0; i < llGetListLength(people); i += 1) report("enter", (key)llList2String(people, i), "");
    }
    if (lacking() != "") llOwnerSay("$lacking");
    callBanks();
}

takeReply(list lines) {
    list head = llParseString2List(llList2String(lines, 0), ["|"], []);
    if (llList2String(head, 0) != link) return;
    integer heard = (integer)llList2String(head, 1);
    // The region has gone back to an older copy of this object.
    if (heard >= next) {
        beginAgain();
        return;
    }
    for (; first <= heard; first += 1) llLinksetDataDelete("e" + (string)first);
    keep("first", (string)first);
    integer number = (integer)llList2String(head, 2);
    integer i;
    for (i = 1; i < llGetListLength(lines) - 1; i += 1) {
        if (number > done) {
            if (i > 1) llSleep(0.02);
            done = number;
            keep("done", (string)done);
            carryOut(llParseStringKeepNulls(llList2String(lines, i), [TAB], []));
        }
        number += 1;
    }
}

// The owner's own commands, which the game never hears.
integer obey(string text) {
    if (text == "wall remove") {
        keep("off", "1");
        off = TRUE;
        llRegionSay(CHANNEL, "go");
        show("");
        return TRUE;
    }
    if (llSubStringIndex(text, "wall address http") == 0) {
        string page = llStringTrim(llDeleteSubString(text, 0, 12), STRING_TRIM);
        if (llGetSubString(page, -1, -1) != "/") page += "/";
        if (llSubStringIndex(page, "/r/$room/") < 0) page += "r/$room/";
        keep(ADDRESS, page + "worlds/secondlife/");
    } else if (text != "wall build") {
        return FALSE;
    }
    keep("off", "0");
    llResetScript();
    return TRUE;
}

default {
    state_entry() {
        TAB = llUnescapeURL("%09");
        request = NULL_KEY;
        credit = 1.0;
        sinceLook = 2.0;
        off = (integer)llLinksetDataRead("off");
        address = llLinksetDataRead(ADDRESS);
        if (address == "") address = ADDRESS;
        if (llLinksetDataRead("desk") != (string)llGetKey()) beginAgain();
        boot = llLinksetDataRead("boot");
        link = llLinksetDataRead("link");
        status = llLinksetDataRead("status");
        done = (integer)llLinksetDataRead("done");
        first = (integer)llLinksetDataRead("first");
        next = (integer)llLinksetDataRead("next");
        people = llParseString2List(llLinksetDataRead("people"), [","], []);
        integer i;
        for (i = 0; i < bankCount(); i += 1) banks += [NULL_KEY, 0];
        llSetObjectName("worldhost");
        llListen(0, "", NULL_KEY, "");
        llListen(WHISPERS, "", NULL_KEY, "");
        llListen(CHANNEL, "", NULL_KEY, "");
        llResetTime();
        work();
    }

    on_rez(integer param) {
        llResetScript();
    }

    changed(integer change) {
        if (change & CHANGED_REGION_START) beginAgain();
        if (change & (CHANGED_REGION_START | CHANGED_INVENTORY | CHANGED_OWNER)) llResetScript();
    }

    listen(integer channel, string name, key id, string text) {
        if (channel == WHISPERS && id == llGetOwner()) {
            if (obey(text)) return;
        }
        if (off) return;
        if (channel != CHANNEL) {
            if (!admit(id)) return;
            if (channel == 0) report("say", id, text);
            else report("whisper", id, text);
        } else if (llGetOwnerKey(id) == llGetOwner()) {
            list fields = llParseString2List(text, ["|"], []);
            string one = llList2String(fields, 1);
            string two = llList2String(fields, 2);
            if (llList2String(fields, 0) == "here" && linked) {
                greetBank(id, (integer)one, (integer)two, (integer)llList2String(fields, 3));
            } else if (llList2String(fields, 0) == "touch") {
                if (admit((key)one)) report("touch", (key)one, two);
            }
        }
        work();
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count && !off; i += 1) {
            if (admit(llDetectedKey(i))) report("touch", llDetectedKey(i), "");
        }
        work();
    }

    timer() {
        work();
    }

    http_response(key id, integer code, list details, string body) {
        integer isLatest = id == request;
        if (isLatest) request = NULL_KEY;
        if (code < 499) failures = 0;
        if (code == 200 && llGetSubString(body, -2, -1) == "\n.") {
            list lines = llParseString2List(body, ["\n"], []);
            body = "";
            if (trouble != "" || !linked) show(status);
            trouble = "";
            silence = 0;
            if (linked) takeReply(lines);
            else if (isLatest) takeLink(llList2String(lines, 0));
        } else if (isLatest && code == 410) {
            linked = FALSE;
        } else if (isLatest && code != 200) {
            credit = -1.0;
            if (code >= 499 && ++failures > 2) credit = -15.0;
            if (code == 403 || code == 409) complain(llGetSubString(body, 0, 200));
            else complain("$unanswered");
        }
        work();
    }
}
