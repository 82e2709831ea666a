// Where each group stands in the flat view.

/** @import { Group, Mirror } from "../room/types.js" */

/**
 * The table holds the main groups, one's own first. Those with no focus among others that have one, such as a
 * revealed code, stand on top of it. The hand, beneath it, holds the other groups that are named for this person.
 * The rest stands aside. The `first` on the table has a place to itself, but to a watcher all players' are alike.
 * @param {Mirror} mirror
 * @param {(group: Group) => boolean} hasProps
 * @returns {{top: Group[], table: Group[], first: Group[], hand: Group[], aside: Group[]}}
 */
export function zonesOf({ groups, personal, bulletin }, hasProps) {
  const latest = new Map([...personal.groups, ...groups].map((group) => [group.id, group]));
  const all = [...latest.values()].filter(hasProps);
  const isOwn = (/** @type {Group} */ { id }) => personal.groups.some((own) => own.id === id);
  const main = all.filter(({ id }) => bulletin?.main.includes(id));
  const large = main.length ? main : all.filter((group) => !isOwn(group)).slice(0, 1);
  const rest = all.filter((group) => !large.includes(group));
  const followed = large.filter(({ focus }) => focus?.length);
  const table = followed.length ? followed : large;
  const top = large.filter((group) => !table.includes(group));
  const first = table.length > 1 && !isOwn(table[0]) ? [] : table.slice(0, 1);
  return { top, table, first, hand: rest.filter(isOwn), aside: rest.filter((group) => !isOwn(group)) };
}
