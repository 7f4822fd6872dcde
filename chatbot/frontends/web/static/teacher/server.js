// Calls under the teacher's link, in the page's language.

import { call } from "../http.js";

// Read once, because the projector view takes the link out of the address bar.
const TEACHER_PATH = location.pathname;

export function address(path, query = {}) {
  const all = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  return `${TEACHER_PATH}${path}?${all}`;
}

export const get = (path, query) => call(address(path, query));
export const post = (path, body = {}) => call(address(path), body);

// For what the page asks for by itself. The header reports a lost connection.
export function ignoreHttpError(error) {
  if (error.status === undefined) throw error;
}
