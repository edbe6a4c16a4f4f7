// Keeps progress in localStorage on the worker's behalf. tables.py explains the exchange.

export const KEY = "card-tutor progress";
const REFUSED = "the browser does not allow it";
const FULL = "the browser’s storage is full";

function read() {
  try {
    return { stored: localStorage.getItem(KEY), unreadable: "" };
  } catch {
    return { stored: null, unreadable: REFUSED };
  }
}

/** Why it failed, if it did. */
function write({ stored, aside }) {
  try {
    for (const text of aside) localStorage.setItem(`${KEY} set aside ${new Date().toISOString()}`, text);
    localStorage.setItem(KEY, stored);
    return "";
  } catch (error) {
    return error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

/** Puts a request to `ask`, stores any progress that it makes, and resolves to the frame. */
export async function withProgress(ask, request) {
  for (let again = false, unwritable = ""; ; again = true) {
    const before = read();
    const reply = await ask({ ...request, ...before, again, unwritable });
    if (reply.stored === before.stored) return reply.frame;
    if (read().stored === before.stored && !(unwritable = write(reply))) return reply.frame;
  }
}
