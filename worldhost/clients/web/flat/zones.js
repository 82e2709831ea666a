// Where each group stands in the flat view.

/** @import { Group, Mirror } from "../room/types.js" */

/**
 * The table holds the main groups, one's own first. The hand, beneath it, holds the other groups that are named
 * for this person. The rest stands aside.
 * @param {Mirror} mirror
 * @param {(group: Group) => boolean} hasProps
 * @returns {{table: Group[], hand: Group[], aside: Group[]}}
 */
export function zonesOf({ groups, personal, bulletin }, hasProps) {
  const latest = new Map([...personal.groups, ...groups].map((group) => [group.id, group]));
  const all = [...latest.values()].filter(hasProps);
  const isOwn = (/** @type {Group} */ { id }) => personal.groups.some((own) => own.id === id);
  const main = all.filter(({ id }) => bulletin?.main.includes(id));
  const table = main.length ? main : all.filter((group) => !isOwn(group)).slice(0, 1);
  const rest = all.filter((group) => !table.includes(group));
  return { table, hand: rest.filter(isOwn), aside: rest.filter((group) => !isOwn(group)) };
}
