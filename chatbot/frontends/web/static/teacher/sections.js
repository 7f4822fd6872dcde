// The page's tabs. `mount(container)` draws a section and returns `{refresh()}`.

import { t } from "../phrases.js";
import * as overview from "./overview.js";

export const sections = () => [
  { id: "class", title: t("The class"), mount: overview.mount },
];
