// The teacher's page.

import { element } from "../dom.js";
import { call } from "../http.js";
import { t, useLanguage } from "../phrases.js";
import { sections } from "./sections.js";
import { mountTabs } from "./tabs.js";

const about = await call(`about?lang=${encodeURIComponent(navigator.languages.join())}`);
await useLanguage(about.language);
document.title = `${t("Teacher's page")} · ${about.title}`;
const main = element("main");
document.body.append(element("header", {}, element("h1", {}, about.title)), main);
mountTabs(main, sections());
