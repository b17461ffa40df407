// The first page: did anything get worse, on which machines, and since when?

function verdictHeader() {
  const nightly = devices.filter((device) => !device.candidate);
  const judged = nightly.length ? nightly : devices;
  const night = Math.max(...judged.map(lastNight));
  const byState = groupBy(judged.filter((device) => stateOn(device, night)),
    (device) => stateOn(device, night));
  const states = [..."fis-p"].map((letter) => NIGHT_STATES[letter]).filter((state) => byState.has(state));
  const tone = states[0].tone === "absent" ? "unclear" : states[0].tone;
  const age = Math.floor(Date.now() / DAY_MS) - night;
  return html("header", { class: `card ${tone}` },
    html("h1", {}, { fail: "Fail", unclear: "No verdict", pass: "Pass" }[tone],
      html("span", {}, ` night of ${nightName(night)}`)),
    states.map((state) => {
      const members = byState.get(state), named = state.tone === "pass" ? [] : members.slice(0, 6);
      return html("p", {}, html("b", {}, `${counted(members.length, "device")} ${state.text}`),
        named.map((device, i) => [i ? ", " : ": ", deviceLink(device, nightName(night))]),
        named.length && named.length < members.length ? ` and ${members.length - named.length} more` : null);
    }),
    age > 2 && html("p", { class: "callout unclear" }, `That was ${age} days ago, and no run has been added since.`));
}

function describePlaces(entries) {
  const machines = distinct(entries.map((entry) => entry.machine));
  const places = distinct(entries.map(placeOf));
  return places.length === 1 ? places[0] : `${counted(places.length, "device")}: ${machines.join(", ")}`;
}

function leftOutNote(key) {
  const count = overview.left_out[key];
  return count > 0 && html("p", { class: "muted" }, `${formatCount(count)} more are on the devices' own pages.`);
}

// One line for each group, newest first, that opens to its entries.
function groupList(groups, nightOf, summaryOf, tableOf) {
  const dated = [...groups.values()].map((entries) => ({ entries, night: entries.map(nightOf).sort()[0] }));
  dated.sort((a, b) => b.night.localeCompare(a.night) || b.entries.length - a.entries.length);
  const list = html("div", {});
  const more = paged(list, dated, ({ entries, night }) => {
    const [mark, name, detail, cause] = summaryOf(entries);
    return disclosure({ class: "finding" }, [
      mark, html("span", {}, html("span", { class: "name" }, name), html("small", {}, detail)),
      html("span", {}, html("span", { class: "places" }, describePlaces(entries)), html("small", {}, cause)),
      html("time", {}, night),
    ], () => tableOf(entries));
  }, 8);
  return html("div", { class: "card list" }, list, more);
}

function regressionList(failures) {
  const groups = groupBy(failures, (failure) => `${failure.case}\n${failure.vendor}\n${failure.since.driver}`);
  return groupList(groups, (failure) => failure.since.night, (entries) => {
    const [first] = entries, names = distinct(entries.map((entry) => entry.name));
    return [badge(first.status, first.blocks), names.length > 1 ? `${first.case} (${names.length} checks)` : first.name,
            first.message, describeCauses(first.causes) || `on driver ${first.since.driver}`];
  }, (entries) => failuresTable(entries, true));
}

function changeList(changes) {
  const caseOf = (change) => caseOfMetric(change.metric);
  const groups = groupBy(changes, (change) =>
    [caseOf(change), change.kind, change.vendor, change.causes.map((cause) => cause.to)].join("\n"));
  return groupList(groups, (change) => change.until.night, (entries) => {
    const size = (change) => (change.ratio > 0 ? Math.abs(Math.log(change.ratio)) : Infinity);
    const largest = entries.reduce((a, b) => (size(b) > size(a) ? b : a));
    const metric = largest.metric.slice(caseOf(largest).length + 1);
    return [badge(largest.worse ? largest.kind : "better"), caseOf(largest),
            `${metric} ${describeChangeSize(largest)} (${describeChangeLevels(largest)})` +
              (entries.length > 1 ? `, the largest of ${entries.length}` : ""),
            describeChangeCause(largest)];
  }, changesTable);
}

function flakyList(flakes) {
  return groupList(groupBy(flakes, (flake) => flake.name), (flake) => flake.last_failure.night, (entries) => {
    const total = (key) => entries.reduce((sum, entry) => sum + entry[key], 0);
    return [html("span", { class: "badge unclear" }, "flaky"), entries[0].name, entries[0].message,
            `failed in ${total("failed_runs")} of ${counted(total("runs"), "run")}`];
  }, (entries) => pagedTable(["Result", "Device", "Failed", "Last"], entries, (flake) =>
    [resultLink(flake.name), deviceLink(flake), `${flake.failed_runs} of ${flake.runs}`,
     nightLink(flake.last_failure, flake)]));
}

function morningPage() {
  const recent = `the last ${overview.recent_nights} nights`;
  const listed = (entries, list, none) => (entries.length ? list(entries) : nothing(none));
  const optional = (id, title, entries, list) => entries.length > 0 && section(id, title, list(entries));
  const onTrial = (failure) => failure.candidate && devices.some((device) => !device.candidate);
  const failures = groupBy(overview.regressions, (failure) =>
    (!failure.blocks ? "accepted" : onTrial(failure) ? "trial" : "new"));
  const worse = groupBy(overview.changes, (change) => change.worse);
  return [
    verdictHeader(),
    section("regressions", "New regressions",
      listed(failures.get("new") ?? [], regressionList, "No result blocks in any device's latest runs."),
      leftOutNote("regressions")),
    section("slower", "Metrics that got worse",
      listed(worse.get(true) ?? [], changeList, `No gated metric is seen to have got worse in ${recent}.`),
      leftOutNote("changes")),
    section("fleet", "The fleet by night", fleetGrid(devices)),
    optional("trial", "Regressions of candidate drivers", failures.get("trial") ?? [], regressionList),
    optional("accepted", "Regressions that do not block", failures.get("accepted") ?? [], regressionList),
    optional("flaky", `Flaky in ${recent}`, overview.flaky, flakyList),
    optional("faster", "Metrics that got better", worse.get(false) ?? [], changeList),
  ];
}
