// One metric through time: by vendor, then on each device with its driver changes marked.

const TREND = { height: 190, left: 66, right: 36, top: 18, bottom: 22 };

// A point is a time, in minutes since 1970, and a value. The file has distances for times.
function decodePoints(numbers) {
  const points = [];
  for (let i = 0, minute = 0; i < numbers.length; i += 2) points.push([minute += numbers[i], numbers[i + 1]]);
  return points;
}

function nightAt(minute) {
  return nightName(Math.floor((minute * 60 + overview.night_shift) * 1000 / DAY_MS));
}

// Whole days back from the latest run, so that a date lies under the run of its night.
function timeTicks([first, last], most) {
  const unit = last - first < DAY_MINUTES / 2 ? 10 : DAY_MINUTES, ticks = [];
  const stride = unit * Math.ceil((last - first + 1) / most / unit);
  const clock = (minute) => `${new Date(minute * 60000).toISOString().slice(11, 16)} UTC`;
  for (let minute = last; minute >= first; minute -= stride)
    ticks.push([minute, unit === DAY_MINUTES ? nightAt(minute) : clock(minute)]);
  return ticks;
}

// Logarithmic where the values allow it, and never under 20% high, so that noise looks small.
function trendFrame(width, [first, last], values, unit) {
  const x = linearScale(first, last, TREND.left + 6, width - TREND.right);
  const floor = TREND.height - TREND.bottom;
  let [low, high] = extent(values);
  const logarithmic = low > 0, margin = logarithmic ? Math.max(1.03, Math.sqrt((1.2 * low) / high)) : 1;
  [low, high] = [low / margin, high * margin];
  const y = (logarithmic ? logScale : linearScale)(low, high, floor, TREND.top);
  const levels = [0, 1, 2, 3].map((i) => (logarithmic ? low * (high / low) ** (i / 3) : low + ((high - low) * i) / 3));
  const axes = [
    distinct(levels).map((level) => [
      svg("line", { class: "grid", x1: TREND.left, x2: width - TREND.right, y1: y(level), y2: y(level) }),
      svg("text", { x: TREND.left - 5, y: y(level) + 4, "text-anchor": "end" }, formatQuantity(level, unit))]),
    timeTicks([first, last], Math.max(1, Math.floor(width / 120))).map(([minute, text]) => [
      svg("line", { class: "axis", x1: x(minute), x2: x(minute), y1: floor, y2: floor + 4 }),
      svg("text", { class: "date", x: x(minute), y: TREND.height - 5, "text-anchor": "middle" }, text)]),
  ];
  const draw = (attributes, ...marks) =>
    svg("svg", { class: "trend", role: "img", viewBox: `0 0 ${width} ${TREND.height}`, ...attributes }, axes, marks);
  return { x, y, floor, width, draw };
}

function trendLine({ x, y }, points, classes) {
  const places = points.map(([minute, value]) => `${x(minute).toFixed(1)},${y(value).toFixed(1)}`);
  return svg("g", { class: `series ${classes}` }, svg("polyline", { points: places.join(" ") }),
    points.length < 80 && points.map(([minute, value]) => svg("circle", { cx: x(minute), cy: y(value), r: 2 })));
}

function eventMarks({ x, floor, width }, events) {
  let free = 0;
  return events.map((event) => {
    const at = x(event.minute), version = event.causes.find(({ what }) => what === "driver")?.to
      .replace(/^.+(.{15})$/, "…$1");
    const start = version && Math.min(at - 2, width - version.length * 6.2), fits = start >= free;
    if (fits) free = start + version.length * 6.2 + 4;
    return svg("g", { class: isDriverChange(event) ? "event driver" : "event" },
      svg("title", {}, `${nightName(event.night)}: ${describeCauses(event.causes)}`),
      svg("line", { x1: at, x2: at, y1: TREND.top - 4, y2: floor }),
      fits && svg("text", { x: start, y: 10 }, version));
  });
}

function changeMark({ x, y }, [first, last], change) {
  const [from, to] = [change.since, change.until].map(({ started }) => Date.parse(started) / 60000);
  const reach = (last - first) / 30, at = (minute) => x(clamp(minute, first, last));
  return svg("polyline", {
    class: `shift ${change.worse ? "fail" : "improved"}`,
    points: [at(from - reach), y(change.before), at(from), y(change.before),
             at(to), y(change.after), at(to + reach), y(change.after)].join(" "),
  });
}

// The pointer or the arrow keys choose a point, and a click or Enter opens its night.
function deviceTrend({ device, points, changes }, metric, range, width) {
  const frame = trendFrame(width, range, points.map(([, value]) => value), metric.unit);
  const readout = html("span", { class: "muted", "aria-live": "polite" }), cursor = svg("circle", { class: "cursor", r: 4 });
  let chosen;
  function choose(index) {
    const [minute, value] = points[chosen = clamp(index, 0, points.length - 1)];
    readout.textContent = ` ${nightAt(minute)}: ${formatQuantity(value, metric.unit)}`;
    fill(cursor, { cx: frame.x(minute), cy: frame.y(value) }, []);
  }
  function point(event) {
    const box = event.currentTarget.getBoundingClientRect(), at = ((event.clientX - box.left) * width) / box.width;
    const distances = points.map(([minute]) => Math.abs(frame.x(minute) - at));
    choose(distances.indexOf(extent(distances)[0]));
  }
  const open = () => (location.hash = address("device", { device: placeOf(device), night: nightAt(points[chosen][0]) }));
  const keys = { ArrowLeft: () => choose(chosen - 1), ArrowRight: () => choose(chosen + 1), Enter: open };
  choose(points.length - 1);
  return html("figure", {}, html("figcaption", {}, deviceLink(device), readout),
    frame.draw({ tabindex: 0, "aria-label": `${metric.label} on ${placeOf(device)}`,
                 mousemove: point, click: open, keydown: ({ key }) => keys[key]?.() },
      eventMarks(frame, device.events.filter(({ minute }) => minute >= range[0] && minute <= range[1])),
      trendLine(frame, points, "muted"), changes.map((change) => changeMark(frame, range, change)), cursor),
    html("ul", { class: "marks" }, changes.map((change) => html("li", {},
      html("b", { class: change.worse ? "fail" : "improved" }, describeChangeSize(change)),
      ` (${describeChangeLevels(change)}) `, changeLink(change), `: ${describeChangeCause(change)}`))));
}

function metricList() {
  if (!overview.metrics.length) return nothing("No run has measured a metric.");
  return section("metrics", "Metrics", card(searchableMetrics((found) =>
    pagedTable([counted(found.length, "metric"), `In the last ${overview.recent_nights} nights`, ""], found,
      (metric) => [metricLink(metric.label), recentChangeMarks(metric), metric.gated && "gated"], { firstPage: 50 }))));
}

async function trendsPage(fields) {
  const id = overview.metrics.findLastIndex((metric) => metric.label === fields.get("metric"));
  if (id < 0) return metricList();
  const metric = overview.metrics[id], wanted = fields.get("device");
  const rows = (await load("metric", id))
    .map((part) => ({ device: devices[part.device], points: decodePoints(part.points), changes: part.changes }))
    .filter((row) => row.points.length);
  const latestChange = (row) => row.changes.at(-1)?.until.night ?? "";
  rows.sort((a, b) => (placeOf(b.device) === wanted) - (placeOf(a.device) === wanted) ||
    latestChange(b).localeCompare(latestChange(a)));
  const range = extent(rows.flatMap(({ points }) => [points[0][0], points.at(-1)[0]]));
  const width = widthUpTo(1170), narrow = width > 952 ? width / 2 - 16 : width;
  return section("trend", html("span", { class: "name" }, metric.label),
    html("p", {}, recentChangeMarks(metric)),
    html("p", { class: "muted" }, `${metric.higher_is_better ? "Higher" : "Lower"} is better. `,
      "A solid upright line is a new driver, and a dashed one another change. Click a chart for that night's runs."),
    rows.length > 1 && card(vendorTrend(rows, metric, range, width)),
    card(searchable("Search the devices", rows, (row) => `${placeOf(row.device)} ${vendorOf(row.device)}`, (found) => {
      const charts = html("div", { class: "charts" });
      return html("div", {}, charts, paged(charts, found, (row) => deviceTrend(row, metric, range, narrow), 12));
    })));
}
