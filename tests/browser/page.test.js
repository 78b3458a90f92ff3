// The assignment's scoring table, and the rules of size, phone and print.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as check from "./support.js";

const { generate, open, sample, samples, write } = check;

const RGB = {
  white: "rgb(255, 255, 255)",
  "#333": "rgb(51, 51, 51)",
  "#777": "rgb(119, 119, 119)",
  "#def": "rgb(221, 238, 255)",
  "#246": "rgb(34, 68, 102)",
  "#dfe": "rgb(221, 255, 238)",
  "#264": "rgb(34, 102, 68)",
  "#fed": "rgb(255, 238, 221)",
  "#642": "rgb(102, 68, 34)",
};

let rendered = 0;
const render = (...args) => write(`${rendered++}.html`, generate(...args));
const contest = (name) => join(samples, "contest", `${name}.json`);

const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((element) => element.getBoundingClientRect().toJSON()));

async function assertStyle(page, selector, property, expected) {
  const read = (all, property) => all.map((element) => getComputedStyle(element)[property]);
  const values = new Set(await page.$$eval(selector, read, property));
  assert.deepEqual([...values], [RGB[expected] ?? expected], `${selector} ${property}`);
}

const textBox = (page, selector) =>
  page.$eval(selector, (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
  });

/** Seven days of staggered lessons, long words and a deep slot. */
function awkward() {
  const lesson = (hour, duration, subject) => ({
    hour,
    duration,
    subject,
    teacher: "WWW",
    room: 1,
  });
  const days = [
    [lesson(1, 3, "A"), lesson(2, 3, "B"), lesson(4, 2, "C"), lesson(4, 1, "D"), lesson(1, 1, "E")],
    [lesson(1, 1, "Elektrotechnika"), lesson(2, 1, "Nejneobhospodařovávatelnějšími")],
    [lesson(1, 1, "W".repeat(200)), lesson(2, 1, "竜".repeat(20))],
    Array.from({ length: 13 }, (_, index) => lesson(3, 1, `Seminář ${index}`)),
    [],
    [lesson(-1, 12, "Exkurze")],
    [lesson(10, 1, "<b>")],
  ];
  const name = (index) => (index === 4 ? "Ředitelské volno pro celou školu" : `Den ${index}`);
  const hours = { 1: "od osmi do tři čtvrtě na devět, ve středu déle" };
  const timetable = { hours, days: days.map((lessons, index) => ({ name: name(index), lessons })) };
  return write("awkward.json", JSON.stringify(timetable));
}

for (const input of [sample, ...(samples ? [contest("vzor")] : [])]) {
  const name = input === sample ? "our sample" : "the contest's sample";

  test(`${name}: one table of square cells, shared equally`, async () => {
    const page = await open(render(input));
    assert.equal(await page.locator("main > * > table, body > :not(main)").count(), 1);
    assert.equal(await page.locator("thead th[scope=col]").count(), 9);
    assert.equal(await page.locator("tbody th[scope=row]").count(), 5);
    const cells = await page.$$eval("tbody td", (all) =>
      all.map((cell) => ({
        size: [cell.offsetWidth / cell.colSpan, cell.offsetHeight],
        heights: [...cell.querySelectorAll(".lesson")].map(
          (one) => one.getBoundingClientRect().height,
        ),
      })),
    );
    for (const { size, heights } of cells) {
      assert.deepEqual(size, [100, 100]);
      for (const height of heights) assert.ok(Math.abs(height - 100 / heights.length) < 0.1);
    }
    assert.ok(cells.some(({ heights }) => heights.length === 5));
    assert.deepEqual(await page.evaluate(() => performance.getEntriesByType("resource")), []);
  });

  test(`${name}: colours, hover and turned days`, async () => {
    const page = await open(render(input));
    await assertStyle(page, "thead tr > *", "backgroundColor", "#333");
    await assertStyle(page, "th", "color", "white");
    await assertStyle(page, "th", "borderRightColor", "#777");
    await assertStyle(page, ".subject", "fontWeight", "700");
    await assertStyle(page, ".day span", "writingMode", "vertical-rl");
    await assertStyle(page, ".day span", "transform", "matrix(-1, 0, 0, -1, 0, 0)");
    const assertRows = async (rows, lesson, day) => {
      await assertStyle(page, `tbody tr:nth-child(${rows}) .lesson`, "backgroundColor", lesson);
      await assertStyle(page, `tbody tr:nth-child(${rows}) th`, "backgroundColor", day);
      await assertStyle(page, "tbody td:empty", "backgroundColor", "white");
    };
    await assertRows("odd", "#def", "#246");
    await assertRows("even", "#dfe", "#264");
    for (const target of ["td:empty", ".lesson", "th"]) {
      await page.locator(`tbody tr:nth-child(2) ${target}`).first().hover();
      await assertRows(2, "#fed", "#642");
      await assertRows("odd", "#def", "#246");
    }
  });

  test(`${name}: a lone subject has its own line, and a stacked one has not`, async () => {
    const page = await open(render(input));
    const isAbove = async (lesson) =>
      (await textBox(page, `${lesson} .subject`)).bottom <=
      (await textBox(page, `${lesson} .teacher`)).top + 3;
    assert.ok(await isAbove(".lesson:only-child"));
    assert.ok(!(await isAbove(".lesson:not(:only-child)")));
  });
}

const contestFiles = samples ? ["vzor", "prvni", "druhy", "treti", "ctvrty"].map(contest) : [];
const inputs = [sample, awkward(), ...contestFiles];

for (const input of inputs) {
  test(`${input.split("/").slice(-2).join("/")}: each lesson over its own hours, in any font`, async () => {
    const [{ days }] = JSON.parse(generate(input, "--format", "json"));
    const expected = days.flatMap(({ lessons }, day) =>
      lessons.map(({ hour, duration, subject }) => `${day} ${hour} ${duration ?? 1} ${subject}`),
    );
    const page = await open(render(input));
    assert.equal(await check.sheets(page), 1);
    await check.assertAccessible(page);
    for (const font of ["Open Sans", "Liberation Sans", "DejaVu Sans"]) {
      await page.addStyleTag({ content: `body { font-family: "${font}" }` });
      assert.deepEqual(await check.assertLegible(page), expected.sort());
      const [title, [table]] = [await textBox(page, "caption h1"), await boxes(page, "table")];
      assert.ok(Math.abs(title.left + title.right - table.left - table.right) < 2, "centred");
    }
  });
}

test("the W3C checker finds nothing", () => {
  const empty = write("empty.json", '{"days": [{"name": "Po"}]}');
  check.assertValid([...inputs, empty, check.fixture("school.csv")].map((input) => render(input)));
});

test("on a phone the table scrolls, while the days and the title stay put", async () => {
  const page = await open(render(sample), {
    viewport: { width: 360, height: 740 },
    isMobile: true,
  });
  const places = async () => ({
    day: (await boxes(page, ".day"))[0].left,
    title: await textBox(page, "caption h1"),
  });
  const [before, [hour]] = [await places(), await boxes(page, ".hour")];
  await page.$eval(".sheet", (sheet) => sheet.scrollBy(400, 0));
  assert.equal((await boxes(page, ".hour"))[0].left, hour.left - 400);
  assert.deepEqual(await places(), before);
  assert.ok(before.title.left > 0 && before.title.right < 360);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a crowded timetable prints on one sheet in at least 6 pt", async () => {
  const lunch = (room) => ({ hour: 6, subject: "Oběd", teacher: "NOV", room });
  const rooms = [..."ABCDEFGH", "Velká školní jídelna"];
  const lessons = [{ hour: 1, duration: 5, subject: "M" }, ...rooms.map(lunch), lunch("I")];
  lessons.push({ hour: 12, subject: "Sbor" });
  const days = ["Po", "Út", "St", "Čt"].map((name) => ({ name, lessons }));
  const page = await open(render(write("crowded.json", JSON.stringify({ days }))));
  assert.equal(await check.sheets(page), 1);
  await page.emulateMedia({ media: "print" });
  const points = await page.$$eval(".lesson", (all) =>
    all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize) * one.currentCSSZoom * 0.75),
  );
  assert.ok(Math.min(...points) >= 6, `${Math.min(...points)} pt`);
});

test("in print the headings need no background, and each class has a sheet", async () => {
  const page = await open(render(sample, awkward(), check.fixture("school.csv")));
  assert.equal(await check.sheets(page), 4);
  await page.emulateMedia({ media: "print" });
  await assertStyle(page, "th, .lesson", "color", "rgb(0, 0, 0)");
});

for (const name of samples ? ["bakalari-school.xml", "asc-faculty.xml", "GPU001.TXT"] : []) {
  test(`${name}: every class is legible, and prints on a sheet of its own`, async () => {
    const page = await open(render(join(samples, "schools", name)));
    await check.assertLegible(page);
    assert.equal(await check.sheets(page), await page.locator("table").count());
  });
}
