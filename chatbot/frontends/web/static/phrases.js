// The pages' own words. The server finds them by the name `t` and a literal in double quotes.

import { call } from "./http.js";

let translations = {};

export async function useLanguage(code) {
  translations = await call(`/phrases/${encodeURIComponent(code)}`);
  document.documentElement.lang = code;
}

export function t(phrase, values = {}) {
  return (translations[phrase] ?? phrase).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
