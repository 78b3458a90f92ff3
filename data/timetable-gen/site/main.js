// Starts what the page has a use for. Every page is readable without any of it.

import { all } from "./dom.js";
import { startSearch } from "./search.js";
import { drawFreeRooms, drawOverview, drawSchedule } from "./tables.js";
import { Weeks } from "./weeks.js";

if (document.querySelector("main.schedule")) new Weeks(drawSchedule).start();
if (document.querySelector("main.overview")) new Weeks(drawOverview).start();
if (document.querySelector("main.free-rooms")) new Weeks(drawFreeRooms).start();
if (document.querySelector(".search")) startSearch();
for (const button of all("main.sheets button")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
