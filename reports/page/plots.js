// Scales, and the small plots inside a table of metrics.

const CELL = { ratio: 200, samples: 110, height: 24, margin: 14 };

// A chart is drawn as wide as it is shown, or a phone would shrink its labels.
function widthUpTo(most) {
  const MARGINS = 50;
  return clamp(innerWidth - MARGINS, 240, most);
}

function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

function linearScale(low, high, from, to) {
  return (value) => from + (high > low ? (value - low) / (high - low) : 0.5) * (to - from);
}

function logScale(low, high, from, to) {
  const scale = linearScale(Math.log(low), Math.log(high), from, to);
  return (value) => scale(Math.log(clamp(value, low, high)));
}

function extent(values) {
  return [values.reduce((a, b) => Math.min(a, b), Infinity),
          values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

function distinct(values) {
  return [...new Set(values)];
}

function cellPlot(width, label, ...children) {
  return svg("svg", { width, height: CELL.height, role: "img" }, svg("title", {}, label), children);
}

// One scale for a whole table. A wide interval runs off the edge and does not stretch it.
function ratioScale(metrics) {
  const ratios = metrics.flatMap((metric) => [metric.ratio, metric.block_ratio]);
  const [low, high] = extent([0.8, 1.25, ...ratios.filter((ratio) => ratio > 0)]);
  const domain = [Math.max(low / 1.15, 1 / 32), Math.min(high * 1.15, 32)];
  return { domain, x: logScale(...domain, CELL.margin, CELL.ratio - CELL.margin) };
}

function ratioAxis({ domain, x }) {
  const ROOM = 34, ticks = [];
  for (const tick of [1, 2, 0.5, 4, 0.25, 16, 8, 0.1, 1.5, 0.75, 1.25, 0.8])
    if (tick >= domain[0] && tick <= domain[1] && ticks.every((t) => Math.abs(x(t) - x(tick)) > ROOM))
      ticks.push(tick);
  return cellPlot(CELL.ratio, "Cost; right of 1 is slower",
    ticks.map((tick) => svg("text", { x: x(tick), y: 17, "text-anchor": "middle" }, `×${tick}`)));
}

// An arrowhead stands for what lies beyond the scale.
function ratioPlot({ gated, block_ratio: limit, ratio, ratio_low: low = 0, ratio_high: high = Infinity }, { domain, x }) {
  const middle = CELL.height / 2;
  const arrow = (at, way) => svg("path", { class: "capped", d: `M${at} ${middle - 4}l${7 * way} 4l${-7 * way} 4z` });
  return cellPlot(CELL.ratio, `Cost ×${formatRatio(ratio)}`,
    gated && limit > 0 &&
      svg("rect", { class: "past-limits", x: x(limit), width: CELL.ratio - x(limit), height: CELL.height }),
    svg("line", { class: "axis", x1: x(1), x2: x(1), y2: CELL.height }),
    svg("line", { class: "interval", x1: x(low), x2: x(high), y1: middle, y2: middle }),
    low < domain[0] && arrow(x(low), -1), high > domain[1] && arrow(x(high), 1),
    ratio === clamp(ratio, ...domain) && svg("circle", { class: "estimate", cx: x(ratio), cy: middle, r: 3.5 }));
}

// A dot for each process, the old side above the new. The scale starts at 0, so that spread
// shows at its true size.
function samplesPlot(metric) {
  const sides = [["old", metric.old_samples ?? []], ["new", metric.samples ?? []]]
    .filter(([, samples]) => samples.length);
  const [low, high] = extent([0, ...sides.flatMap(([, samples]) => samples)]);
  const x = linearScale(low, high, 4, CELL.samples - 4);
  const label = sides.map(([side, samples]) =>
    `${side}: ${extent(samples).map((end) => formatQuantity(end, metric.unit)).join(" to ")}`);
  return cellPlot(CELL.samples, label.join("\n"), sides.map(([side, samples], row) => {
    const y = (CELL.height * (row + 1)) / (sides.length + 1);
    return [svg("line", { class: "grid", x1: 0, x2: CELL.samples, y1: y, y2: y }),
            samples.map((value) => svg("circle", { class: `sample ${side}`, cx: x(value), cy: y, r: 2.5 }))];
  }));
}
