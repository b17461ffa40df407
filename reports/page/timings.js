// Tables of metrics, the conditions that they were measured in, and the page's timing section.

// What a metric comes to, most urgent first.
const STANDINGS = [
  { tone: "fail", text: "slower", holds: (m) => m.gated && m.speed === "slower" },
  { tone: "fail", text: "over budget", holds: (m) => m.over_budget },
  { tone: "unclear", text: "undecided", holds: (m) => m.gated && m.speed === "undecided" },
  { tone: "pass", text: "faster", holds: (m) => m.gated && m.speed === "faster" },
  { tone: "plain", text: "no slower", holds: (m) => m.gated && m.speed === "same" },
  { tone: "plain", text: "within budget", holds: (m) => /\b(max|min) /.test(m.budget ?? "") },
  { tone: "muted", text: "not compared", holds: (m) => m.gated },
  { tone: "muted", text: "not gated", holds: () => true },
];
const UNTRUSTED = { tone: "muted", text: "not judged" };

function metricRows(result) {
  const disturbed = result.not_compared && result.change === "inconclusive";
  // Cliffs show in the charts.
  const listed = Object.entries(result.metrics).filter(([name]) => !name.includes("_cliff@"));
  return listed.map(([name, metric]) => {
    const rank = STANDINGS.findIndex(({ holds }) => holds(metric));
    return disturbed ? { result, name, metric, rank: STANDINGS.length, standing: UNTRUSTED }
                     : { result, name, metric, rank, standing: STANDINGS[rank] };
  });
}

function twoLines(first, second) {
  return [first, second && html("small", {}, second)];
}

function limitsText({ gated, block_ratio: block, pass_ratio: pass }) {
  if (!gated) return "not gated";
  if (!block) return "gated";
  return twoLines(`blocks past ×${formatRatio(block)}`,
    pass > block && `passes under ×${formatRatio(pass)}`);
}

function processesText({ processes, old_samples: old }) {
  return old && old.length !== processes ? `${old.length} / ${processes}` : processes;
}

function metricColumns(rows, sourceOf) {
  const metrics = rows.map((row) => row.metric), scale = ratioScale(metrics);
  const any = (field) => metrics.some((metric) => field in metric);
  const ifCompared = (cell) => (row) => "ratio" in row.metric && cell(row.metric, row.standing);
  return [
    ["Metric", ({ name, result }) => twoLines(html("code", {}, name), sourceOf?.(result))],
    any("old_median") && ["Old", ({ metric }) => formatQuantity(metric.old_median, metric.unit)],
    [any("old_median") ? "New" : "Median", ({ metric }) => formatQuantity(metric.median, metric.unit)],
    any("ratio") && ["Cost", ifCompared((m) => twoLines(`×${formatRatio(m.ratio)}`,
      `${formatRatio(m.ratio_low ?? 0)} to ${formatRatio(m.ratio_high)}`))],
    any("ratio") && [ratioAxis(scale), ifCompared((metric, { tone }) =>
      html("div", { class: tone }, ratioPlot(metric, scale)))],
    ["Limits", ({ metric }) => limitsText(metric)],
    ["Samples", ({ metric }) => samplesPlot(metric)],
    ["Processes", ({ metric }) => processesText(metric)],
    ["Outcome", ({ metric, standing }) => twoLines(
      html("b", { class: standing.tone }, standing.text,
        metric.over_budget && standing.text === "slower" && ", over budget"),
      metric.budget && `budget: ${metric.budget}`)],
  ].filter(Boolean);
}

function metricTable(rows, sourceOf) {
  const columns = metricColumns(rows, sourceOf), body = html("tbody", {});
  const more = paged(body, rows, (row) => tableRow("td", columns.map(([, cell]) => cell(row))), 14);
  return [
    html("div", { class: "scroll" }, html("table", { class: "metrics" },
      html("thead", {}, tableRow("th", columns.map(([title]) => title))), body)),
    more,
  ];
}

function conditionsText({ settings, load, calibration_s: calibration, calibration_drift: drift }) {
  return [
    ...Object.entries(settings ?? {}).map(([name, value]) => `${formatKey(name)}: ${value}`),
    load !== undefined && `Background load: ${Math.round(load * 100)}%`,
    calibration && `Calibration loop: ${formatQuantity(calibration, "s")}` +
      (drift ? `, drifting ${Math.round((drift - 1) * 100)}%` : ""),
  ].filter(Boolean).join(" · ");
}

function timingDetails(result) {
  const rows = metricRows(result).sort((a, b) => a.rank - b.rank);
  if (!rows.length) return null;
  return [
    result.not_compared && result.not_compared !== result.message &&
      html("p", { class: "callout unclear" }, "Not compared: ", result.not_compared),
    metricTable(rows),
    html("div", { class: "charts" }, (result.charts ?? []).map((chart) => chartFigure(chart))),
    result.conditions && html("p", { class: "muted" }, conditionsText(result.conditions)),
  ];
}

// Each cause once, with its remedy, however many cases it touched.
function notComparedCallouts(timed) {
  const MOST = 4, causes = distinct(timed.map((result) => result.not_compared).filter(Boolean));
  return causes.slice(0, MOST).map((cause) => {
    const names = distinct(timed.filter((r) => r.not_compared === cause).map((r) => r.name));
    return html("p", { class: "callout unclear" },
      html("b", {}, names.length > 1 ? `${names.length} cases` : names[0], " not compared: "), cause);
  }).concat(causes.length > MOST && html("p", { class: "muted" },
    `${causes.length - MOST} more causes are with their results.`));
}

const TIMING_KEY = "Cost is new over old: ×2 is twice the time or half the rate. The line is its " +
  "interval, and the shading starts at the limits. Each sample is one process, old (grey) above new (blue).";

function timingSection(results, sourceOf) {
  const timed = results.filter((result) => Object.keys(result.metrics).length);
  if (!timed.length) return null;
  const rows = timed.flatMap(metricRows)
    .sort((a, b) => a.rank - b.rank || (b.metric.ratio ?? 0) - (a.metric.ratio ?? 0));
  const charts = timed.flatMap((result) => (result.charts ?? []).map((chart) => ({ chart, result })));
  const gallery = html("div", { class: "charts" });
  const more = paged(gallery, charts, ({ chart, result }) => chartFigure(chart, sourceOf(result)), 12);
  const measuredIn = timed.map((result) => result.conditions).filter(Boolean)
    .sort((a, b) => (b.load ?? 0) - (a.load ?? 0));
  return section("timings", "Timings", notComparedCallouts(timed),
    rows.some((row) => row.standing.text === "undecided") && html("p", { class: "callout unclear" },
      "Undecided metrics need more processes: raise --time-limit, or use a quieter machine."),
    html("div", { class: "card" }, metricTable(rows, sourceOf),
      rows.some((row) => "ratio" in row.metric) && html("p", { class: "muted" }, TIMING_KEY),
      measuredIn.length > 0 &&
        html("p", { class: "muted" }, "At the busiest · ", conditionsText(measuredIn[0]))),
    charts.length > 0 && html("div", { class: "card" }, gallery, more));
}
