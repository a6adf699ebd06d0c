/** The editor's screen, by its address. */

import { EditorScreen } from "./editor-screen.js";
import { textInLink } from "./sketchbook.js";

/** `#/edit` and `#/edit/TEXT`. @returns {PageScreen} */
export const screenAt = () => new EditorScreen(textInLink(location.hash) ?? "");
