// Vendors side by side, as of each device's latest runs.

// How a vendor's devices fare on one result.
function tally(members, id) {
  const count = (letter) => members.filter((member) => member.results[id] === letter).length;
  const failures = failuresOf(members, id);
  return { passes: count("p"), skips: count("s"), failures, blocks: failures.some(([, blocks]) => blocks) };
}

function resultCell({ passes, skips, failures, blocks }) {
  if (!failures.length) return passes || skips ? badge(passes ? "pass" : "skip") : "–";
  return [badge(...failures.find((failure) => failure[1] === blocks)),
          passes > 0 && html("small", {}, `on ${failures.length} of ${failures.length + passes}`)];
}

function areaCell(tallies) {
  const ran = tallies.filter(({ passes, failures }) => passes + failures.length).length;
  const blocking = tallies.filter(({ blocks }) => blocks).length;
  const known = tallies.filter(({ failures }) => failures.length).length - blocking;
  if (!blocking && !known) return ran ? html("span", { class: "pass" }, `${formatCount(ran)} pass`) : "–";
  return [blocking > 0 && html("b", { class: "fail" }, formatCount(blocking)), blocking > 0 && known > 0 && " and ",
          known > 0 && html("span", { class: "known" }, `${formatCount(known)} known`), ` of ${formatCount(ran)}`];
}

function areasTable(titles, results) {
  const areas = [...groupBy(results, (result) => result.name.split("/")[0])].sort(([a], [b]) => a.localeCompare(b));
  return pagedTable(["Area", ...titles], areas, ([area, members]) => [html("span", { class: "name" }, area),
    ...titles.map((_, vendor) => areaCell(members.map((result) => result.tallies[vendor])))], { firstPage: 50 });
}

function metricsTable(titles, vendors, metrics) {
  return pagedTable(["Metric", ...titles], metrics, (metric) => {
    const id = overview.metrics.indexOf(metric);
    const values = vendors.map((members) => median(members.map((member) => member.metrics[id]).filter(isPresent)));
    const known = values.filter(Number.isFinite), best = extent(known)[metric.higher_is_better ? 1 : 0];
    return [[metricLink(metric.label), recentChangeMarks(metric)], ...values.map((value) =>
      html(value === best && known.length > 1 ? "b" : "span", {}, formatQuantity(value, metric.unit)))];
  }, { firstPage: 20 });
}

async function vendorsPage() {
  const [[names], latest] = await Promise.all([load("names"), load("latest")]);
  const active = latest.filter((part) => devices[part.device].vendor && isActive(devices[part.device]));
  const groups = [...groupBy(active, (part) => vendorOf(devices[part.device]))].sort(([a], [b]) => a.localeCompare(b));
  const vendors = groups.map(([, members]) => members);
  const titles = () => groups.map(([vendor, members]) => {
    const versions = distinct(members.map((part) => devices[part.device].setup.driver_version));
    return [html("b", {}, vendor), html("small", { title: versions.join(", ") },
      `${counted(members.length, "device")}, ${versions.length > 1 ? `${versions.length} drivers` : versions[0]}`)];
  });
  const results = names
    .map((name, id) => ({ name, failures: failuresOf(active, id), tallies: vendors.map((members) => tally(members, id)) }))
    .filter(({ tallies }) => tallies.some(({ passes, skips, failures }) => passes + skips + failures.length));
  const blocks = (result) => result.tallies.some((one) => one.blocks);
  const failing = results.filter(({ failures }) => failures.length).sort((a, b) => blocks(b) - blocks(a));
  return [
    section("areas", "Failing results by area", card(areasTable(titles(), results))),
    overview.metrics.length > 0 && section("timings", "Metrics: the median of each vendor's devices",
      card(searchableMetrics((found) => metricsTable(titles(), vendors, found)))),
    section("failing", `Results that fail somewhere: ${formatCount(failing.length)}`, failing.length > 0 &&
      card(searchable("Search by name or status", failing, resultText, (found) =>
        pagedTable(["Result", ...titles()], found,
          (result) => [resultLink(result.name), ...result.tallies.map(resultCell)])))),
  ];
}
