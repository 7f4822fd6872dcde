// The page's tabs. `mount(container)` draws a section and returns `{refresh()}`.

import { t } from "../phrases.js";
import * as answers from "./answers.js";
import * as overview from "./overview.js";
import * as taught from "./taught.js";

export const sections = (about) => [
  { id: "class", title: t("The class"), mount: (container) => overview.mount(container, about) },
  { id: "answers", title: t("Unanswered questions"), mount: answers.mount },
  { id: "taught", title: t("What the class has taught"), mount: taught.mount },
];
