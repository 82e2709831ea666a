// The daemon's HTTP API. A failure is an Error with the daemon's sentence and a `status`, 0 if nothing answered.

import { t } from "../../client/words.js";
import { ask, told } from "./dom.js";

const READING_MS = 10_000;
const RUNNING_GAME = 409;

export const host = { key: "" };

const failure = (status, text) => Object.assign(new Error(text), { status });

async function request(path, options, read) {
  const headers = { "X-Host-Key": encodeURIComponent(host.key), "Accept-Language": document.documentElement.lang };
  try {
    const response = await fetch(new URL(`../../console/api/${path}`, import.meta.url), { headers, ...options });
    if (response.ok) return await response[read]();
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    const text = isSentence ? await response.text() : t("no_answer_error", { status: response.status });
    throw failure(response.status, text);
  } catch (error) {
    throw "status" in error ? error : failure(0, t("no_answer"));
  }
}

export async function get(path) {
  const waiting = new AbortController(); // older iPhones have no AbortSignal.timeout
  const timer = setTimeout(() => waiting.abort(), READING_MS);
  return request(path, { signal: waiting.signal }, "json").finally(() => clearTimeout(timer));
}

export const download = (path) => request(path, {}, "blob");
export const upload = (path, body) => request(path, { method: "POST", body }, "json");
export const post = (path, form = {}) => upload(path, JSON.stringify(form));

/** A change that the daemon holds back while a game is running, until the host insists. */
export async function postOrAsk(path, form, yes, done) {
  try {
    await post(path, form);
    await done();
  } catch (error) {
    if (error.status !== RUNNING_GAME) throw error;
    ask(t("sure"), error.message, yes, told(() => post(`${path}?insist`, form).then(done)));
  }
}
