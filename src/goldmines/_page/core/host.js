/** What serves the page. Building the site puts its own folder in this line. */

export { host } from "../hosts/server/host.js";
