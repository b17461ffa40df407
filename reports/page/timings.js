// Tables of metrics, the conditions that they were measured in, and the page's timing section.

const METRICS_AT_FIRST = 14;

const isSame = (metric) => metric.gated && metric.speed === "same";

// What a metric comes to, most urgent first.
const STANDINGS = [
  { tone: "fail", text: "slower", holds: (metric) => metric.gated && metric.speed === "slower" },
  { tone: "fail", text: "over budget", holds: (metric) => metric.over_budget },
  { tone: "unclear", text: "undecided", holds: (metric) => metric.gated && metric.speed === "undecided" },
  { tone: "pass", text: "faster", holds: (metric) => metric.gated && metric.speed === "faster" },
  { tone: "plain", text: "within noise", holds: (metric) => isSame(metric) && metric.ratio > metric.block_ratio },
  { tone: "plain", text: "within limit", holds: (metric) => isSame(metric) && metric.ratio_low > 1 },
  { tone: "plain", text: "no slower", holds: isSame },
  { tone: "plain", text: "within budget", holds: (metric) => /\b(max|min) /.test(metric.budget ?? "") },
  { tone: "muted", text: "not compared", holds: (metric) => metric.gated },
  { tone: "muted", text: "not gated", holds: () => true },
];
const UNTRUSTED = { tone: "muted", text: "not judged" };

function metricRows(result) {
  const disturbed = result.not_compared && result.change === "inconclusive";
  // Cliffs show in the charts.
  const listed = Object.entries(result.metrics).filter(([name]) => !name.includes("_cliff@"));
  return listed.map(([name, metric]) => {
    if (disturbed) return { result, name, metric, rank: STANDINGS.length, standing: UNTRUSTED };
    const rank = STANDINGS.findIndex(({ holds }) => holds(metric)), { tone, text } = STANDINGS[rank];
    const excused = tone === "fail" && !result.blocks;
    return { result, name, metric, rank, standing: { text, excused, tone: excused ? failureTone(result) : tone } };
  });
}

function limitText({ gated, block_ratio: limit }) {
  if (!gated) return "not gated";
  return limit ? `×${formatRatio(limit)}` : "gated";
}

// A budget is held against the median, which the table may not show.
function budgetText({ budget, level, median, unit }) {
  const measured = formatQuantity(median, unit), shown = formatQuantity(level ?? median, unit);
  return budget && `budget: ${budget}${measured === shown ? "" : `; median ${measured}`}`;
}

function processesText({ processes, old_samples: old }) {
  return old && old.length !== processes ? `${old.length} / ${processes}` : processes;
}

function metricColumns(rows, sourceOf) {
  const metrics = rows.map((row) => row.metric), scale = ratioScale(metrics);
  const any = (field) => metrics.some((metric) => field in metric);
  const ifCompared = (cell) => (row) => "ratio" in row.metric && cell(row.metric, row.standing);
  return [
    ["Metric", ({ name, result }) =>
      twoLines(html("code", {}, name), sourceOf && linkTo(result, sourceOf(result)))],
    any("old_median") && ["Old", ({ metric }) => formatQuantity(metric.old_level ?? metric.old_median, metric.unit)],
    [any("old_median") ? "New" : "Median", ({ metric }) => formatQuantity(metric.level ?? metric.median, metric.unit)],
    any("ratio") && ["Cost", ifCompared((metric) => twoLines(`×${formatRatio(metric.ratio)}`,
      `${formatRatio(metric.ratio_low ?? 0)} to ${formatRatio(metric.ratio_high)}`))],
    any("ratio") && [ratioAxis(scale), ifCompared((metric, { tone }) =>
      html("div", { class: `ratio ${tone}` }, ratioPlot(metric, scale)))],
    ["Limit", ({ metric }) => limitText(metric)],
    ["Samples", ({ metric }) => samplesPlot(metric)],
    ["Processes", ({ metric }) => processesText(metric)],
    ["Outcome", ({ metric, result, standing }) => twoLines(
      html("b", { class: standing.tone }, standing.text,
        metric.over_budget && standing.text === "slower" && ", over budget"),
      [standing.excused && (result.exempt ? "waived or allowed" : result.known && "known"), budgetText(metric)]
        .filter(Boolean).join("; "))],
  ].filter(Boolean);
}

function metricTable(rows, sourceOf) {
  const columns = metricColumns(rows, sourceOf);
  return pagedTable(columns.map(([title]) => title), rows, (row) => columns.map(([, cell]) => cell(row)),
    { firstPage: METRICS_AT_FIRST, kind: "metrics" });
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

const TIMING_KEY = "Cost is New against Old: ×2 is twice the time, or half the rate. A metric blocks when its " +
  "cost is past its limit, and its whole interval is above ×1. Each sample is one process, old (grey) above new (blue).";

function searchableMetrics(rows, sourceOf) {
  return rows.length <= METRICS_AT_FIRST ? metricTable(rows, sourceOf) : searchable("Find a metric", rows,
    ({ name, result, standing }) => `${name} ${sourceOf(result)} ${standing.text}`,
    (found) => metricTable(found, sourceOf));
}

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
    card(searchableMetrics(rows, sourceOf),
      rows.some((row) => "ratio" in row.metric) && html("p", { class: "muted" }, TIMING_KEY),
      measuredIn.length > 0 &&
        html("p", { class: "muted" }, "At the busiest · ", conditionsText(measuredIn[0]))),
    charts.length > 0 && card(gallery, more));
}
