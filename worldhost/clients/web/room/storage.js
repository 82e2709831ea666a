// What the browser keeps between visits. Where storage is forbidden, everything works but the keeping.

const FORMAT = 1;

export function recall(name, storage = "localStorage") {
  try {
    const kept = JSON.parse(window[storage].getItem(`worldhost ${name}`));
    return kept.format === FORMAT ? kept.value : null;
  } catch {
    return null;
  }
}

export function keep(name, value, storage = "localStorage") {
  try {
    window[storage].setItem(`worldhost ${name}`, JSON.stringify({ format: FORMAT, value }));
  } catch {
    // Forbidden or full.
  }
}

/**
 * Who this person was in a room, as {name, token, password}, or null. A tab's own comes before the browser's
 * latest, so that two tabs can be two people. `role` keeps a host apart from the same browser's player.
 */
export function recallIdentity(room, role) {
  const name = identityName(room, role);
  return recall(name, "sessionStorage") ?? recall(name);
}

/** Takes a connection's `hello` after a welcome. The host key is left out. */
export function keepIdentity(room, role, { name, token, password }) {
  for (const storage of ["sessionStorage", "localStorage"]) {
    keep(identityName(room, role), { name, token, password }, storage);
  }
}

/** A secret from the address, such as "#code=". It leaves the address bar at once, since people share their screens. */
export function takeFromAddress(name) {
  const given = new URLSearchParams(location.hash.slice(1)).get(name)?.trim();
  if (given) history.replaceState(null, "", location.pathname + location.search);
  return given ?? "";
}

/** The host key from "#key=", or the one that this tab was given before. */
export function takeHostKey() {
  const given = takeFromAddress("key");
  if (!given) return recall("host key", "sessionStorage") ?? "";
  keep("host key", given, "sessionStorage");
  return given;
}

export function forgetHostKey() {
  keep("host key", "", "sessionStorage");
}

function identityName(room, role) {
  return `${role} ${new URL(room, location.href).pathname}`;
}
