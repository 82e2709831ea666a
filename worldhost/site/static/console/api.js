// The daemon's HTTP API. A failure is an Error with the daemon's sentence and a `status`, 0 if nothing answered.

import { ask, told } from "./dom.js";

const READING_MS = 10_000;
const RUNNING_GAME = 409;

export const host = { key: "" };

const failure = (status, text) => Object.assign(new Error(text), { status });

async function request(path, options, read) {
  const headers = { "X-Host-Key": encodeURIComponent(host.key) };
  try {
    const response = await fetch(`api/${path}`, { headers, ...options });
    if (response.ok) return await response[read]();
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    const text = isSentence ? await response.text() : `The daemon does not answer (error ${response.status}).`;
    throw failure(response.status, text);
  } catch (error) {
    throw "status" in error ? error : failure(0, "The daemon does not answer. Check that it is running.");
  }
}

export const get = (path) => request(path, { signal: AbortSignal.timeout(READING_MS) }, "json");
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
    ask("Are you sure?", error.message, yes, told(() => post(`${path}?insist`, form).then(done)));
  }
}
