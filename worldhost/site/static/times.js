// Times and lengths, in the page's language and the reader's time zone.

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** The reader's own region, where their browser names one for the page's language: 8 PM or 20:00. */
function locale() {
  const page = document.documentElement.lang;
  return navigator.languages.find((tag) => tag.startsWith(`${page}-`)) ?? page;
}

/** @param {string} moment in ISO 8601 */
export function timeText(moment) {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {string} moment such as "in 3 days", or "now" once it has come */
export function untilText(moment) {
  const seconds = Math.max(0, Math.ceil((Date.parse(moment) - Date.now()) / 1000));
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["second", 1];
  const format = new Intl.RelativeTimeFormat(locale(), { numeric: seconds ? "always" : "auto" });
  return format.format(Math.round(seconds / size), unit);
}

/** @param {number} day from 0, which is Monday */
export function weekdayText(day) {
  return new Date(2024, 0, 1 + day).toLocaleDateString(locale(), { weekday: "long" });
}
