// One device: its runs, its failures and the changes of its metrics.

function runsTable(runs) {
  return pagedTable(["", "Night", "Run", "Driver", "Summary"], runs, (run) => [
    badge(run.verdict), html("time", {}, run.night),
    [runLink(run, run.run), run.shards && html("small", {}, `shard ${run.shard} of ${run.shards}`)],
    [run.driver, run.causes.length > 0 && html("small", {}, html("mark", {}, describeCauses(run.causes)))],
    run.summary,
  ], { firstPage: 14 });
}

function failureText({ name, status, blocks, message, reason, since }) {
  return [name, status, blocks ? "blocks" : "known", message, reason, since.night, since.driver].join(" ");
}

async function devicePage(fields) {
  const number = devices.findIndex((device) => placeOf(device) === fields.get("device"));
  if (number < 0) return nothing(`This dashboard has no device ${fields.get("device")}.`);
  const device = devices[number], night = fields.get("night");
  const [{ runs, failures, changes }] = await load("device", number);
  const newestFirst = (a, b) => b.since.night.localeCompare(a.since.night);
  const thatNight = runs.filter((run) => run.night === night);
  const { name, board_name: board, driver_version: driver, os_kernel: kernel, settings } = device.setup;
  return [
    card(html("h1", {}, device.machine, html("span", {}, ` ${placeOf(device).slice(device.machine.length)}`)),
      html("p", {}, [board, name, driver && `driver ${driver}`, kernel && `OS kernel ${kernel}`,
                     settings?.governor && `governor ${settings.governor}`].filter(Boolean).join(" · "))),
    night && section("night", `Night of ${night}`,
      thatNight.length ? card(runsTable(thatNight)) : nothing("It did not report.")),
    section("runs", "Runs", fleetGrid([device]), card(runsTable(runs))),
    section("failures", `Failing now: ${formatCount(failures.length)}`, failures.length > 0 &&
      card(searchable("Search the failures", [...failures].sort((a, b) => b.blocks - a.blocks || newestFirst(a, b)),
        failureText, (found) => failuresTable(found, false)))),
    section("changes", `Changes of gated metrics: ${formatCount(changes.length)}`,
      changes.length > 0 && card(changesTable([...changes].sort(newestFirst)))),
  ];
}
