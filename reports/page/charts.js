// The charts that a result can carry: log-log curves, and stacked bars.

const CHART = { width: widthUpTo(540), height: 270, left: 66, right: 22, top: 10, bottom: 40, colors: 8 };

// Round values, in the unit's own base, and at most `most` of them.
function logTicks(low, high, unit, most) {
  const base = unit === "B" ? 2 : 10;
  const first = Math.floor(Math.log(low) / Math.log(base));
  const last = Math.ceil(Math.log(high) / Math.log(base));
  const ticksAt = (multiples, stride) =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i)
      .filter((power) => power % stride === 0)
      .flatMap((power) => multiples.map((multiple) => multiple * base ** power))
      .filter((tick) => tick >= low * 0.999 && tick <= high * 1.001);
  const finer = base === 2 ? [] : [[1, 1.5, 2, 3, 4, 5, 6, 8], [1, 2, 5], [1, 3]];
  const choices = [...finer.map((multiples) => ticksAt(multiples, 1)),
                   ...[1, 2, 4, 10].map((stride) => ticksAt([1], stride))];
  return choices.find((ticks) => ticks.length <= most) ?? [low, high];
}

function colorClass(names, name) {
  return `color${names.indexOf(name) % CHART.colors}`;
}

function legend(names, ...more) {
  return html("p", { class: "legend" }, names.map((name) =>
    html("span", {}, html("i", { class: colorClass(names, name) }), name)), more);
}

function chartCanvas(chart, height, ...children) {
  return svg("svg", { viewBox: `0 0 ${CHART.width} ${height}`, role: "img",
                      "aria-label": chart.title }, children);
}

function curveAxes(chart, xs, ys) {
  const right = CHART.width - CHART.right, bottom = CHART.height - CHART.bottom;
  const xDomain = extent(xs), [low, high] = extent(ys), yDomain = [low / 1.3, high * 1.3];
  const x = logScale(...xDomain, CHART.left, right), y = logScale(...yDomain, bottom, CHART.top);
  const grid = [
    logTicks(...xDomain, chart.x_unit, Math.floor(CHART.width / 60)).map((tick) => [
      svg("line", { class: "grid", x1: x(tick), x2: x(tick), y1: CHART.top, y2: bottom }),
      svg("text", { x: x(tick), y: bottom + 15, "text-anchor": "middle" },
        formatQuantity(tick, chart.x_unit))]),
    logTicks(...yDomain, chart.y_unit, 8).map((tick) => [
      svg("line", { class: "grid", x1: CHART.left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: CHART.left - 6, y: y(tick) + 4, "text-anchor": "end" },
        formatQuantity(tick, chart.y_unit))]),
    svg("text", { x: (CHART.left + right) / 2, y: CHART.height - 6, "text-anchor": "middle" },
      chart.x_label),
  ];
  return { x, y, grid, bottom };
}

function curve(chart, series, names, { x, y }) {
  return svg("g", { class: `curve ${colorClass(names, series.name)}`, "data-side": series.side },
    svg("polyline", { points: series.points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
    series.points.map(([a, b]) => svg("circle", { cx: x(a), cy: y(b), r: 2.2 },
      svg("title", {}, `${series.name}, ${series.side}: ${formatQuantity(b, chart.y_unit)} at ` +
                       formatQuantity(a, chart.x_unit)))));
}

// Marks are numbered in the plot and spelt out below it, where their texts cannot collide.
function markLine(mark, index, { x, bottom }) {
  const at = x(mark.x), y = bottom - 10 - (index % 4) * 17;
  return svg("g", { class: "mark", "data-side": mark.side },
    svg("line", { x1: at, x2: at, y1: CHART.top, y2: y }),
    svg("circle", { cx: at, cy: y, r: 7.5 }),
    svg("text", { x: at, y: y + 4, "text-anchor": "middle" }, index + 1));
}

function curvesChart(chart) {
  const all = chart.series
    .map((series) => ({ ...series, points: series.points.filter(([a, b]) => a > 0 && b > 0) }))
    .filter((series) => series.points.length)
    .sort((a, b) => (b.side === "old") - (a.side === "old"));
  if (!all.length) return null;
  const points = all.flatMap((series) => series.points), marks = chart.marks ?? [];
  const names = distinct(all.map((series) => series.name));
  const axes = curveAxes(chart, points.map(([a]) => a), points.map(([, b]) => b));
  const hasOld = all[0].side === "old";
  return [
    chartCanvas(chart, CHART.height, axes.grid, all.map((one) => curve(chart, one, names, axes)),
      marks.map((mark, index) => markLine(mark, index, axes))),
    legend(names, hasOld && html("span", { class: "muted" }, "dashed: old, solid: new")),
    marks.length > 0 && html("ol", { class: "marks" },
      marks.map((mark) => {
        const place = formatQuantity(mark.x, chart.x_unit);
        return html("li", {}, hasOld && `${mark.side}: `, mark.text,
          !mark.text.includes(place) && ` from ${place}`);
      })),
  ];
}

// Only the two sides of a name share a scale: a load can be a hundredth of a build.
function stacksChart(chart) {
  const ROW = 40, BAR = 16;
  const total = (bar) => bar.parts.reduce((sum, part) => sum + Math.max(part.value, 0), 0);
  if (!chart.bars.some((bar) => total(bar) > 0)) return null;
  const names = distinct(chart.bars.flatMap((bar) => bar.parts.map((part) => part.name)));
  const order = distinct(chart.bars.map((bar) => bar.name));
  const bars = [...chart.bars].sort((a, b) =>
    order.indexOf(a.name) - order.indexOf(b.name) || (b.side === "old") - (a.side === "old"));
  const hasOld = bars.some((bar) => bar.side === "old");
  const rows = bars.map((bar, row) => {
    const longest = extent(bars.filter(({ name }) => name === bar.name).map(total))[1];
    const x = linearScale(0, longest, 0, CHART.width - 60);
    let sum = 0;
    const parts = bar.parts.filter((part) => part.value > 0).map((part) =>
      svg("rect", { class: colorClass(names, part.name), x: x((sum += part.value) - part.value),
                    y: 16, width: x(part.value), height: BAR },
        svg("title", {}, `${part.name}: ${formatQuantity(part.value, chart.unit)}`)));
    const largest = bar.parts.reduce((a, b) => (b.value > a.value ? b : a), { value: 0 });
    return svg("g", { class: "stack", "data-side": bar.side, transform: `translate(0 ${row * ROW})` },
      svg("text", { y: 12 }, svg("tspan", { class: "strong" }, bar.name, hasOld && `, ${bar.side}`),
        parts.length > 1 && ` · ${Math.round((100 * largest.value) / sum)}% in ${largest.name}`),
      parts, svg("text", { class: "strong", x: x(sum) + 6, y: 28 }, formatQuantity(sum, chart.unit)));
  });
  return [chartCanvas(chart, bars.length * ROW, rows),
          legend(names, order.length > 1 && html("span", { class: "muted" }, "each name has its own scale"))];
}

const CHART_KINDS = { curves: curvesChart, stacks: stacksChart };

// `source` names the result, where the figure stands apart from it.
function chartFigure(chart, source) {
  const body = CHART_KINDS[chart.kind]?.(chart);
  return body ? html("figure", {},
    html("figcaption", {}, html("b", {}, chart.title), source && html("code", {}, source)), body) : "";
}
