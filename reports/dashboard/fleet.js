// The fleet by night: a row for each device, and a cell for each night.

const NIGHT_STATES = {
  "p": { tone: "pass", sign: "", text: "passed" },
  "f": { tone: "fail", sign: "×", text: "failed" },
  "i": { tone: "unclear", sign: "?", text: "had no verdict" },
  "s": { tone: "unclear", sign: "?", text: "lacked a shard" },
  "-": { tone: "absent", sign: "", text: "did not report" },
};

// Gates run when someone asks, so only a nightly device can fail to report.
function isExpected(device, night) {
  return !device.candidate && device.device !== "no device" && night >= device.first_night &&
    night - lastNight(device) <= overview.recent_nights;
}

// Null where nothing was to be expected.
function stateOn(device, night) {
  const letter = device.nights[night - device.first_night] ?? "-";
  return letter !== "-" || isExpected(device, night) ? NIGHT_STATES[letter] : null;
}

function nightCell(device, night) {
  const state = stateOn(device, night);
  if (!state) return html("i", {});
  const events = device.events.filter((event) => event.night === night);
  const title = [`${nightName(night)}: ${state.text}`,
                 ...events.map((event) => describeCauses(event.causes))].join("\n");
  const mark = events.some(isDriverChange) ? "new-driver" : events.length ? "new-setup" : "";
  const href = address("device", { device: placeOf(device), night: nightName(night) });
  return html("a", { class: `night ${state.tone} ${mark}`, title, href, tabindex: -1 }, state.sign);
}

function nightRows(shown, nights) {
  const last = nights.at(-1);
  const dates = nights.map((night) =>
    html("i", {}, (last - night) % 7 === 0 && html("time", {}, nightName(night).slice(5))));
  const rows = shown.filter((device) => nights.some((night) => stateOn(device, night)));
  const list = html("div", { class: "nights", style: `--nights: ${nights.length}` },
    html("div", { class: "dates" }, html("span", {}), dates));
  return [list, paged(list, rows, (device) => html("div", {},
    html("span", { title: `${device.setup.name ?? ""}, driver ${device.setup.driver_version}` },
      deviceLink(device)),
    nights.map((night) => nightCell(device, night))), 100)];
}

function nightLegend() {
  const sample = (classes, sign, text) => html("span", {}, html("b", { class: `night ${classes}` }, sign), text);
  return html("div", { class: "legend" },
    [..."pfi-"].map((letter) => NIGHT_STATES[letter]).map(({ tone, sign, text }) => sample(tone, sign, text)),
    sample("pass new-driver", "", "new driver"), sample("pass new-setup", "", "other change"));
}

function fleetGrid(shown) {
  const count = innerWidth < 700 ? 14 : 56;
  const first = Math.min(...shown.map((device) => device.first_night));
  const earlier = html("button", { click: () => move(-count, earlier, later) }, "← Earlier");
  const later = html("button", { click: () => move(count, later, earlier) }, "Later →");
  const rows = html("div", {});
  const grid = html("div", { class: "card", restore: ({ detail }) => showUntil(Number(detail)) },
    html("div", { class: "controls" }, earlier, later, nightLegend()), rows);
  function showUntil(last) {
    grid.dataset.state = last;
    rows.replaceChildren(...nightRows(shown, Array.from({ length: count }, (_, i) => last - count + 1 + i)));
    earlier.disabled = last - count < first;
    later.disabled = last >= overview.latest_night;
  }
  function move(nights, pressed, other) {
    showUntil(Number(grid.dataset.state) + nights);
    if (pressed.disabled) other.focus();
  }
  showUntil(overview.latest_night);
  return grid;
}
