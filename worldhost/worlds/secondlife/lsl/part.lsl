// worldhost: the script of the object "worldhost-part", from which the desk makes the wall.
// A copy becomes a bank, which links more copies to itself and paints them as the daemon says. Those copies
// drop this script. Nothing here needs changing, and nothing is secret.

string PART = "worldhost-part";
integer BLANK = 1; // a start parameter; any other is a bank's channel plus its number

integer channel;
integer index;
key desk;
string address;
string link; // empty until the desk has said it
integer wanted;
string tiles;
string letters;

string done; // the last coat of strokes that was put on
key request;
float credit; // requests that may be made now
integer failures; // in a row. Second Life blocks a script after about five server errors in a short time.
float waited;
float sinceCall;
float growing; // seconds for which a new prim is still expected
integer hasAsked;

integer size() {
    return llGetObjectPrimCount(llGetKey()) - 1;
}

callDesk() {
    sinceCall = 0;
    integer hasPart = llGetInventoryType(PART) == INVENTORY_OBJECT;
    llRegionSay(channel, llDumpList2String(["here", index, size(), hasPart], "|"));
}

grow() {
    growing = 0;
    if (size() >= wanted || llGetInventoryType(PART) != INVENTORY_OBJECT) return;
    if (llGetPermissions() & PERMISSION_CHANGE_LINKS) {
        growing = 5.0;
        llRezObject(PART, llGetPos() + <0.0, 0.0, 0.5>, ZERO_VECTOR, ZERO_ROTATION, BLANK);
    } else if (!hasAsked && llGetAgentSize(llGetOwner()) != ZERO_VECTOR) {
        hasAsked = TRUE;
        llRequestPermissions(llGetOwner(), PERMISSION_CHANGE_LINKS);
    }
}

paint(string stroke) {
    list fields = llParseStringKeepNulls(stroke, ["|"], []);
    list rules;
    integer i = 1;
    while (i < llGetListLength(fields)) {
        string kind = llList2String(fields, i);
        string one = llList2String(fields, i + 1);
        string two = llList2String(fields, i + 2);
        if (kind == "W") {
            string sheet = letters;
            if (two == "tiles") sheet = tiles;
            rules += [PRIM_TEXTURE, (integer)one, sheet, (vector)llList2String(fields, i + 3),
                (vector)llList2String(fields, i + 4), 0.0,
                PRIM_COLOR, (integer)one, (vector)llList2String(fields, i + 5), 1.0];
            i += 6;
        } else if (kind == "P") {
            rules += [PRIM_POS_LOCAL, (vector)one, PRIM_SIZE, (vector)two,
                PRIM_ROT_LOCAL, (rotation)llList2String(fields, i + 3)];
            i += 4;
        } else if (kind == "C") {
            rules += [PRIM_TEXTURE, ALL_SIDES, TEXTURE_BLANK, <1.0, 1.0, 0.0>, ZERO_VECTOR, 0.0,
                PRIM_COLOR, ALL_SIDES, (vector)one, (float)two, PRIM_FULLBRIGHT, ALL_SIDES, TRUE];
            i += 3;
        } else if (kind == "B") {
            rules += [PRIM_TYPE, PRIM_TYPE_BOX, PRIM_HOLE_DEFAULT, <0.0, 1.0, 0.0>, 0.0, ZERO_VECTOR,
                (vector)one, (vector)two];
            i += 3;
        } else if (kind == "S") {
            // Cut and hollowed so that five faces of equal width look one way.
            rules += [PRIM_TYPE, PRIM_TYPE_PRISM, PRIM_HOLE_SQUARE, <0.199, 0.8, 0.0>, 0.3, ZERO_VECTOR,
                <1.0, 1.0, 0.0>, ZERO_VECTOR];
            i += 1;
        } else {
            if (kind == "H") rules += [PRIM_TEXT, llBase64ToString(one), <1.0, 1.0, 1.0>, 1.0];
            if (kind == "N") rules += [PRIM_NAME, one];
            i += 2;
        }
    }
    integer prim = (integer)llList2String(fields, 0);
    if (prim > 1) llSetLinkPrimitiveParamsFast(prim, rules);
}

work() {
    float passed = llGetAndResetTime();
    credit += passed;
    if (credit > 2.0) credit = 2.0;
    waited += passed;
    sinceCall += passed;
    growing -= passed;
    if ((sinceCall > 15.0 && link == "") || (sinceCall > 60.0 && size() < wanted)) callDesk();
    if (waited > 12.0) request = NULL_KEY;
    float wait = 5.0;
    if (link != "" && growing <= 0.0 && request == NULL_KEY) {
        if (credit >= 1.0) {
            list options = [HTTP_METHOD, "POST", HTTP_BODY_MAXLENGTH, 6144, HTTP_VERBOSE_THROTTLE, FALSE];
            key id = llHTTPRequest(address + "paint", options, llDumpList2String([link, index, size(), done], "|"));
            if (id) request = id;
            credit -= 1.0;
            waited = 0;
        }
        if (request == NULL_KEY) wait = 1.0 - credit;
    }
    if (wait < 0.02) wait = 0.02;
    llSetTimerEvent(wait);
}

default {
    state_entry() {
        if ((integer)llGetObjectDesc() < 0) state bank;
        llSetObjectName(PART);
    }

    on_rez(integer param) {
        if (param == BLANK) state blank;
        if (param < 0) {
            llSetObjectDesc((string)param);
            state bank;
        }
    }
}

state blank {
    state_entry() {
        llSetTimerEvent(20.0);
        if (llGetLinkNumber() > 1) llRemoveInventory(llGetScriptName());
    }

    changed(integer change) {
        if (llGetLinkNumber() > 1) llRemoveInventory(llGetScriptName());
    }

    // Its bank was reset or deleted before it could link this one.
    timer() {
        if (llGetLinkNumber() > 1) llRemoveInventory(llGetScriptName());
        else llDie();
    }
}

state bank {
    state_entry() {
        channel = (integer)llGetObjectDesc() & ~15;
        index = (integer)llGetObjectDesc() & 15;
        request = NULL_KEY;
        credit = 1.0;
        llSetObjectName("worldhost wall");
        llSetStatus(STATUS_PHANTOM, TRUE);
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_SIZE, <0.05, 0.05, 0.05>,
            PRIM_COLOR, ALL_SIDES, <1.0, 1.0, 1.0>, 0.0]);
        llListen(channel, "", NULL_KEY, "");
        llResetTime();
        callDesk();
        work();
    }

    on_rez(integer param) {
        llResetScript();
    }

    listen(integer heardOn, string name, key id, string text) {
        if (llGetOwnerKey(id) != llGetOwner()) return;
        list fields = llParseStringKeepNulls(text, ["|"], []);
        if (text == "go") llDie();
        if (text == "call") {
            hasAsked = FALSE;
            done = "";
            callDesk();
        }
        if (llList2String(fields, 0) != "brief") return;
        desk = id;
        address = llList2String(fields, 1);
        link = llList2String(fields, 2);
        wanted = (integer)llList2String(fields, 3);
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_ROTATION, (rotation)llList2String(fields, 5)]);
        if (!llSetRegionPos((vector)llList2String(fields, 4))) {
            llOwnerSay("$misplaced");
        }
        tiles = llList2String(fields, 6);
        letters = llList2String(fields, 7);
        request = NULL_KEY;
        if (growing <= 0.0) grow();
        work();
    }

    run_time_permissions(integer granted) {
        if (growing <= 0.0) grow();
    }

    object_rez(key id) {
        if (size() < wanted) llCreateLink(id, TRUE);
        work();
        grow();
        if (growing <= 0.0) callDesk();
    }

    changed(integer change) {
        if (change & (CHANGED_LINK | CHANGED_REGION_START)) {
            done = "";
            request = NULL_KEY;
        }
        if ((change & CHANGED_INVENTORY) && growing <= 0.0) grow();
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; i += 1) {
            string name = llGetLinkName(llDetectedLinkNumber(i));
            if (llGetSubString(name, 0, 0) == "#") {
                // Without a desk's key, just after a reset, any desk on the channel may hear it.
                string news = "touch|" + (string)llDetectedKey(i) + "|" + name;
                if (desk) llRegionSayTo(desk, channel, news);
                else llRegionSay(channel, news);
            }
        }
    }

    timer() {
        work();
    }

    http_response(key id, integer code, list details, string body) {
        if (id != request) return;
        request = NULL_KEY;
        if (code < 499) failures = 0;
        if (code == 410) {
            link = "";
        } else if (code != 200) {
            credit = -1.0;
            if (code >= 499 && ++failures > 2) credit = -15.0;
        } else if (llGetSubString(body, -2, -1) == "\n.") {
            list lines = llParseString2List(body, ["\n"], []);
            body = "";
            integer i;
            for (i = 1; i < llGetListLength(lines) - 1; i += 1) {
                if (llList2String(lines, i) == "z") llSleep(0.08);
                else paint(llList2String(lines, i));
            }
            done = llList2String(lines, 0);
        }
        work();
    }
}
