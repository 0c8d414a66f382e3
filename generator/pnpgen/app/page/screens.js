// Every screen. One has a `title`, and `show(game, app)`, which describes it. It may have
// `onKey(event, isTyping)`, which says whether it took the key; `edits`, for undo and redo;
// and a `group` of screens that share a place in the bar.

import { DESIGN } from "./design/screen.js";
import { GAME } from "./game/screen.js";
import { HOME } from "./home/screen.js";
import { OVERVIEW } from "./overview/screens.js";
import { PRINT } from "./print/screen.js";
import { READING } from "./reading/screen.js";
import { RULES } from "./rules/screen.js";
import { TABLE } from "./table/screen.js";
import { TRANSLATE } from "./translate/screen.js";

export const SCREENS = { home: HOME, reading: READING, print: PRINT, translate: TRANSLATE, design: DESIGN, table: TABLE, game: GAME, rules: RULES, ...OVERVIEW };
