// Waivers and known failures by ticket, over all machines.

// As a ticket's summary in the harness: it is fixed only when all that it names is.
function ticketOf(ticket, entries) {
  const all = (key) => distinct(entries.flatMap((entry) => entry[key] ?? []));
  const has = (wanted) => entries.some(({ state }) => state === wanted);
  const failing = all("failing_on"), fixed = all("fixed_in").filter((driver) => !failing.includes(driver));
  const worst = Object.keys(TICKET_STATES).find(has);
  const summary = standingText({ state: worst, failing_on: failing, fixed_in: fixed });
  const bySubject = [...groupBy(entries, ({ subject }) => subject).values()];
  const partly = worst === "fixed" && bySubject.some((alike) => alike.every(({ state }) => state === "not_run"));
  return { ticket, entries, owners: all("owner"), state: partly ? "unproven" : worst,
           summary: partly ? `partly ${summary}; the rest not run` : summary };
}

function standingsTable(entries) {
  return pagedTable(["What", "Machine", "State", "Since", "Reason"], entries, (entry) => [
    excuseText(entry), `${entry.machine}${entry.candidate ? " (candidate)" : ""}`, standingText(entry),
    html("time", {}, runLink(entry.since)), entry.reason]);
}

async function ticketsPage() {
  // Each device of a run tells the same.
  const entries = [...new Map((await load("tickets")).flat().map((entry) =>
    [JSON.stringify([entry.latest.run, entry.kind, entry.subject, entry.ticket, entry.reason]), entry])).values()];
  if (!entries.length) return nothing("The latest runs have no waiver, and no known failure with a ticket.");
  const tickets = [...groupBy(entries, ({ ticket, subject }) => ticket ?? `\n${subject}`).values()]
    .map((own) => ticketOf(own[0].ticket ?? "No ticket", own))
    .sort((a, b) => (b.state === "failing") - (a.state === "failing") || a.ticket.localeCompare(b.ticket));
  const textOf = ({ ticket, owners, summary, entries: own }) =>
    [ticket, ...owners, summary, ...own.flatMap(({ subject, machine, reason }) => [subject, machine, reason])].join(" ");
  return section("tickets", "Waivers and known failures by ticket",
    searchable("Search by ticket, owner, case or state", tickets, textOf, (found) => {
      const list = html("div", {});
      return html("div", { class: "card list" }, list,
        paged(list, found, (ticket) => ticketRow(ticket, () => standingsTable(ticket.entries)), 50));
    }));
}
