// One result on every device through time, and the search that leads to it.

function decodeSpan([first, last, runs, status, driver, message, causes = [], blocks = false]) {
  return { first, last, runs, status, driver, message, causes, blocks };
}

function spanBar(spans, x) {
  return html("div", { class: "spans" }, spans.map(({ first, last, status, blocks }) => html("i", {
    class: toneOf(status, blocks), title: `${describeState(status, blocks)}, ${nightName(first)} to ${nightName(last)}`,
    style: `left: ${x(first)}%; width: ${x(last + 1) - x(first)}%`,
  })));
}

function spansTable(device, spans) {
  return pagedTable(["", "From", "To", "Runs", "Driver at first", "Message"], [...spans].reverse(),
    ({ first, last, runs, status, driver, message, causes, blocks }) => {
      const night = (number) => html("time", {}, html("a",
        { href: address("device", { device: placeOf(device), night: nightName(number) }) }, nightName(number)));
      return [badge(status, blocks), night(first), night(last), formatCount(runs),
              [driver, html("small", {}, describeCauses(causes))], message];
    });
}

async function resultHistory(name, id) {
  const parts = await load("results", Math.floor(id / overview.page_names));
  const rows = parts
    .map((part) => ({ device: devices[part.device], spans: part.spans[id % overview.page_names].map(decodeSpan) }))
    .filter((row) => row.spans.length);
  if (!rows.length) return null;
  const isCalm = ({ spans }) => spans.length === 1 && spans[0].status in TONES;
  rows.sort((a, b) => isCalm(a) - isCalm(b));
  const [first, last] = extent(rows.flatMap(({ spans }) => [spans[0].first, spans.at(-1).last]));
  const x = linearScale(first, last + 1, 0, 100), list = html("div", {});
  const more = paged(list, rows, ({ device, spans }, place) => disclosure({ class: "finding timeline" }, [
    badge(spans.at(-1).status, spans.at(-1).blocks),
    html("span", { class: "places" }, placeOf(device)), spanBar(spans, x),
    html("time", { title: "in this state since" }, nightName(spans.at(-1).first)),
  ], () => spansTable(device, spans), place === 0), 60);
  return section("history", html("span", { class: "name" }, name),
    html("p", { class: "muted" }, `From ${nightName(first)} to ${nightName(last)}, `,
      "with each device's latest state and its first night. Red blocks, and purple is known."),
    html("div", { class: "card list" }, list, more));
}

// A badge for each way in which devices now fail a result.
function failureBadges(failures) {
  return [...groupBy(failures, (failure) => describeState(...failure)).values()].map((alike) =>
    [badge(...alike[0]), alike.length > 1 && html("span", { class: "muted" }, ` on ${alike.length}`), " "]);
}

async function resultsPage(fields) {
  const [[names], latest] = await Promise.all([load("names"), load("latest")]), name = fields.get("name");
  const history = names.includes(name) ? await resultHistory(name, names.indexOf(name)) : null;
  const active = latest.filter((part) => isActive(devices[part.device]));
  const listed = names.map((other, id) => ({ name: other, failures: failuresOf(active, id) }))
    .filter((result) => !name || result.name.startsWith(`${name}/`));
  if (name && !history && !listed.length) return nothing(`This dashboard has no result ${name}.`);
  return [history, listed.length > 0 && section("names", name ? `Checks of ${name}` : "Cases and checks",
    card(searchable("Search by name or status", listed, resultText, (found) =>
      pagedTable([counted(found.length, "name"), "Failing now"], found,
        (result) => [resultLink(result.name), failureBadges(result.failures)]))))];
}
