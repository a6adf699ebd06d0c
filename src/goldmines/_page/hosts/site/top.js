/** The site's own address, which may lie under a path. This file is in files/RELEASE/hosts/site. */

export const TOP = new URL("../../../../", import.meta.url).href;
