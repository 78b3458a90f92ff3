// Which week a page shows, and the buttons that go to others and to the permanent timetable.

import { applyChoice, offerChoice, restoreChoice } from "./choice.js";
import { addDays, dateRange, isDate, mondayOf, today, weekdayOf } from "./dates.js";
import { markNow, showTabs } from "./days.js";
import { address, all, dataBlock, make, one, reloadIfServed, setAddress } from "./dom.js";
import { fillLegend } from "./legend.js";
import { isInTerm, planOn, term, weekOn } from "./term.js";

/**
 * @typedef {import("./term.js").Plans<any>} AnyPlans
 * @typedef {(owners: AnyPlans[], dates: string[], label: string) => HTMLElement[]} Draw
 */

/** @type {AnyPlans[]} */
const owners = dataBlock("plans");
/** A visitor who comes back to the tab after this gets the changes published since. */
const STALE_AT = Date.now() + 15 * 60_000;

/**
 * Monday to Friday, and a day of the weekend that has lessons or notes.
 * @param {string} monday
 */
function datesOfWeek(monday) {
  const dates = Array.from({ length: 7 }, (_, index) => addDays(monday, index));
  const isUsed = (/** @type {string} */ date) =>
    owners.some((plans) => date in plans.changed || planOn(plans, date).length);
  return dates.filter((date) => weekdayOf(date) < 5 || isUsed(date));
}

/** The Monday of this week, or of the next once this one's days are over. */
function presentWeek() {
  const monday = mondayOf(today());
  return datesOfWeek(monday).some((date) => date >= today()) ? monday : addDays(monday, 7);
}

/** @param {string} monday */
function nearestInTerm(monday) {
  if (monday < term.first) return mondayOf(term.first);
  return monday > term.last ? mondayOf(term.last) : monday;
}

/** The Monday of the week that the address asks for, or the number of a permanent timetable. */
function wantedView() {
  if (!term) return 0;
  const [week, permanent] = [address().get("week") ?? "", address().get("permanent")];
  if (permanent && all(".permanent")[Number(permanent) - 1]) return Number(permanent) - 1;
  if (isDate(week)) return nearestInTerm(mondayOf(week));
  return homeView();
}

/** Outside the term there is no week to show. */
function homeView() {
  const monday = presentWeek();
  return nearestInTerm(monday) === monday ? monday : weekOn(monday).period;
}

export class Weeks {
  /** @param {Draw} draw */
  constructor(draw) {
    this.draw = draw;
    this.dated = make("div", { class: "board dated" });
    this.board = this.dated;
    /** @type {string | number} */
    this.view = 0;
    this.drawnOn = today();
  }

  start() {
    one(".permanent").before(this.dated);
    one("main").classList.add("live");
    for (const control of all(".controls, .modes")) control.hidden = false;
    this.listen();
    restoreChoice();
    this.show();
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const actions = {
      earlier: () => this.step(-1),
      later: () => this.step(1),
      present: () => this.go(nearestInTerm(presentWeek())),
      permanent: () => this.go(typeof this.view === "string" ? this.period() : this.view),
      print: () => print(),
    };
    for (const button of all("[data-action]")) {
      button.addEventListener("click", actions[button.dataset.action ?? ""]);
    }
    offerChoice(() => this.refresh());
    addEventListener("hashchange", () => {
      restoreChoice();
      this.show();
    });
    addEventListener("resize", () => this.fit());
    one(".tabs").addEventListener("click", () => this.fit());
    document.addEventListener("visibilitychange", () => {
      this.tick();
      if (term && !document.hidden && Date.now() > STALE_AT) reloadIfServed();
    });
    setInterval(() => this.tick(), 20_000);
  }

  /** The timetable in force in the week that is shown. */
  period() {
    return weekOn(this.view === presentWeek() ? today() : addDays(`${this.view}`, 4)).period;
  }

  /** @param {number} by */
  step(by) {
    const next = this.neighbour(by);
    if (next !== null) this.go(next);
  }

  /** @param {number} by */
  neighbour(by) {
    if (typeof this.view === "number")
      return all(".permanent")[this.view + by] ? this.view + by : null;
    const monday = addDays(this.view, 7 * by);
    return nearestInTerm(monday) === monday ? monday : null;
  }

  /**
   * The present week is not written into the address, so that a bookmark keeps up with the clock.
   * @param {string | number} view
   */
  go(view) {
    setAddress("week", typeof view === "string" && view !== homeView() ? [view] : []);
    setAddress("permanent", typeof view === "number" ? [`${view + 1}`] : []);
    this.show();
  }

  show() {
    this.view = wantedView();
    this.drawnOn = today();
    if (typeof this.view === "string") this.drawWeek(this.view);
    else this.dated.replaceChildren();
    this.board = typeof this.view === "string" ? this.dated : all(".permanent")[this.view];
    for (const board of all(".board")) board.hidden = board !== this.board;
    if (term) this.showControls();
    this.refresh();
  }

  /** @param {string} monday */
  drawWeek(monday) {
    const dates = datesOfWeek(monday);
    const range = dateRange(monday, dates[dates.length - 1]);
    const { label } = weekOn(dates.find(isInTerm) ?? monday);
    this.dated.replaceChildren(...this.draw(owners, dates, label ? `${range}, ${label}` : range));
    Object.assign(this.dated.dataset, { title: range, subtitle: label });
  }

  showControls() {
    const isDated = this.board === this.dated;
    one(".stepper b").textContent = this.board.dataset.title ?? "";
    one(".stepper small").textContent = this.board.dataset.subtitle ?? "";
    one("[data-action=earlier]").ariaDisabled = `${this.neighbour(-1) === null}`;
    one("[data-action=later]").ariaDisabled = `${this.neighbour(1) === null}`;
    one(".modes [data-action=present]").ariaPressed = `${isDated}`;
    one(".modes [data-action=permanent]").ariaPressed = `${!isDated}`;
    one(".stepper [data-action=present]").hidden =
      !isDated || this.view === nearestInTerm(presentWeek());
    one(".before-term").hidden = isDated || today() >= term.first;
    one(".after-term").hidden = isDated || presentWeek() <= term.last;
    for (const changes of all(".changes")) changes.hidden = isDated;
  }

  /** What depends on the pupil's choice. */
  refresh() {
    applyChoice();
    const isDated = this.board === this.dated;
    if (isDated) fillLegend(this.board);
    const isEmpty = !this.board.querySelector(".lesson:not([hidden]), li");
    for (const notice of all(".empty-week")) notice.hidden = !(isDated && isEmpty);
    showTabs(this.board, address().get("week"));
    markNow(this.board);
    this.fit();
  }

  /** Tells the style sheet how much room the table and its columns have. */
  fit() {
    for (const sheet of all(".sheet", this.board)) {
      sheet.classList.toggle("fits", one("table", sheet).offsetWidth <= sheet.offsetWidth);
      const column = sheet.querySelector(".schedule .hour")?.clientWidth ?? 0;
      sheet.classList.toggle("roomy", column >= 104);
      sheet.classList.toggle("wide", column >= 150);
    }
  }

  tick() {
    if (term && this.drawnOn !== today()) this.show();
    else markNow(this.board);
  }
}
