// One metric's median over each vendor's devices, which must not move because a device comes or goes.

// 1 where there is no ratio, as between leaks of nothing.
function medianRatio(now, before) {
  const ratio = median(now) / median(before);
  return ratio > 0 && ratio < Infinity ? ratio : 1;
}

// For each night in turn: its time, and a value for each device that reported.
function nightlyValues(rows) {
  const points = rows.flatMap(({ device, points: own }) => own.map(([minute, value]) => ({ device, minute, value })));
  return [...groupBy(points, ({ minute }) => nightAt(minute)).values()].map((night) => ({
    minute: median(night.map(({ minute }) => minute)),
    values: new Map([...groupBy(night, ({ device }) => device)]
      .map(([device, own]) => [device, median(own.map(({ value }) => value))])),
  })).sort((a, b) => a.minute - b.minute);
}

// A silent device moves as the others do. When one joins, or is gone for good, the earlier nights
// are scaled to the new set of devices.
function vendorLine(rows) {
  const members = new Map(), points = [];
  const levels = () => [...members.values()].map(({ level }) => level);
  for (const { minute, values } of nightlyValues(rows)) {
    const seenBefore = [...values.keys()].filter((device) => members.has(device));
    const moved = medianRatio(seenBefore.map((device) => values.get(device)),
                              seenBefore.map((device) => members.get(device).level));
    for (const [device, member] of members) member.level = values.get(device) ?? member.level * moved;
    const ofFormerSet = levels();
    for (const [device, level] of values) members.set(device, { level, minute });
    for (const [device, member] of members)
      if (minute - member.minute > overview.recent_nights * DAY_MINUTES) members.delete(device);
    const scale = medianRatio(levels(), ofFormerSet);
    for (const point of points) point[1] *= scale;
    points.push([minute, median(levels())]);
  }
  return points;
}

function vendorTrend(rows, metric, range, width) {
  const lines = [...groupBy(rows, (row) => vendorOf(row.device))].sort(([a], [b]) => a.localeCompare(b))
    .map(([vendor, members], place) => ({ vendor, points: vendorLine(members), color: `color${place % 8}` }));
  const frame = trendFrame(width, range, lines.flatMap((line) => line.points.map(([, value]) => value)), metric.unit);
  return html("figure", { id: "by-vendor" },
    html("figcaption", {}, twoLines("Each vendor's median", "Adjusted so that a device that comes or goes makes no step.")),
    frame.draw({}, lines.map(({ points, color }) => trendLine(frame, points, color))),
    html("div", { class: "legend" },
      lines.map(({ vendor, color }) => html("span", {}, html("i", { class: color }), vendor))));
}
