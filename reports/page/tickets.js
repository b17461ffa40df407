// Waivers and known failures by ticket: the words and marks that a report and the dashboard share.

const TICKET_STATES = {
  failing: { tone: "known", text: "failing" },
  unproven: { tone: "unclear", text: "unproven" },
  fixed: { tone: "pass", text: "fixed" },
  not_run: { tone: "muted", text: "not run" },
};

function ticketBadge(state) {
  return html("span", { class: `badge ${TICKET_STATES[state].tone}` }, TICKET_STATES[state].text);
}

// As standing_words in the harness.
function standingText({ state, failing_on: failing = [], fixed_in: fixed = [] }) {
  return [
    failing.length > 0 && `still failing on ${failing.join(", ")}`,
    fixed.length > 0 && `fixed in ${fixed.join(", ")}`,
    state === "unproven" && "not seen, but too little ran to call it fixed",
  ].filter(Boolean).join("; ") || "not run";
}

function excuseText({ kind, subject, expires, expired }) {
  return twoLines(html("span", { class: "name" }, subject),
    [kind.replace("_", " "),
     expires && (expired ? html("b", { class: "fail" }, ` expired on ${expires}`) : ` until ${expires}`)]);
}

// `table` builds what it opens to.
function ticketRow({ ticket, owners, state, summary, entries }, table) {
  const subjects = distinct(entries.map(({ subject }) => subject));
  return disclosure({ class: "cause ticket" }, [
    ticketBadge(state),
    html("span", {}, html("b", {}, ticket), " ", summary, html("small", {}, owners.join(", ") || "no owner",
      ` · ${subjects[0]}`, subjects.length > 1 && ` and ${subjects.length - 1} more`)),
  ], table);
}
