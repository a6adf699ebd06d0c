/** The site's own address, which may lie under a path. The page is in files/RELEASE. */

import { fileUrl } from "../../files.js";

export const TOP = fileUrl("../../");
