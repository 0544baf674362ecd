// One item as the explorer shows it: the case, its certificate, and what a method made of it.

const CONTEXT = 3; // Lines shown on either side of a marked one.
const SHORTEST_FOLD = 12;
const LONGEST_RUN = 40;

function itemView(item, entry, decision) {
  const label = entry.label ? `source case's tax ${entry.label}${entry.disputed ? " (disputed)" : ""}` : "unlabelled";
  const traits = [item.condition, item.family, item.kind, item.level ? `level ${item.level}` : label];
  return [
    element("h3", "", item.id),
    element("p", "about", traits.filter(Boolean).join(" · ")),
    element("p", decision.why.split(":")[0].toLowerCase(), element("b", "", decision.why)),
    ...(entry.outline ? documents(entry, decision.lines ?? []) : prose(entry.pieces)),
    element("p", "case", element("i", "", entry.question)),
    ...certificate(entry.certificate, !entry.outline),
    ...workings(decision, entry.texts),
  ];
}

function prose(pieces) {
  return [
    element("h4", "", pieces.length > 1 ? "Case, with its edit marked" : "Case"),
    element("p", "case", ...pieces.map((piece, at) => (at % 2 ? element("mark", "", piece) : piece))),
  ];
}

function documents(entry, citedLines) {
  const doubtLines = entry.certificate?.lines ?? [];
  const marked = { doubt: new Set(doubtLines), cited: new Set(citedLines), differing: new Set(entry.differing) };
  const { doubt, cited, differing } = marked;
  const line = (number) => element("div", ["line", ...Object.keys(marked).filter((mark) => marked[mark].has(number))].join(" "),
    element("span", "number", String(number)), element("span", "", entry.lines[number - 1]));
  // A long run, such as a sheet's rows, shows only its ends.
  const shown = new Set(Object.values(marked)
    .flatMap((numbers) => consecutiveRuns([...numbers]))
    .flatMap((run) => (run.length > LONGEST_RUN ? [run[0], run.at(-1)] : run))
    .flatMap((number) => from(number - CONTEXT, 2 * CONTEXT + 1)));
  let next = 1;
  const papers = entry.outline.map(([title, count]) => {
    const numbers = from(next, count);
    for (const number of numbers.slice(0, CONTEXT)) shown.add(number);
    next += count;
    const runs = runsOf(numbers, (number, before) => shown.has(number) === shown.has(before));
    const rows = runs.flatMap((run) => (shown.has(run[0]) || run.length < SHORTEST_FOLD ? run.map(line) : fold(run, line)));
    return element("section", "paper", title && element("h5", "", title), ...rows);
  });
  const key = element("p", "key",
    doubt.size && element("span", "doubt", `The certificate's lines: ${ranges(doubtLines)}`),
    differing.size && element("span", "differing", "In bold: not in the other file"),
    element("span", cited.size ? "cited" : "", `Cited: ${ranges(citedLines) || "none"}`));
  return [element("h4", "", "Documents"), key, ...papers];
}

function fold(numbers, line) {
  const button = element("button", "fold", `Show lines ${ranges(numbers)}`);
  button.onclick = () => button.replaceWith(...numbers.map(line));
  return button;
}

function from(first, count) {
  return Array.from({ length: count }, (_, at) => first + at);
}

function runsOf(numbers, belongTogether) {
  const runs = [];
  for (const [at, number] of numbers.entries()) {
    if (at && belongTogether(number, numbers[at - 1])) runs.at(-1).push(number);
    else runs.push([number]);
  }
  return runs;
}

function consecutiveRuns(numbers) {
  return runsOf(numbers, (number, before) => number === before + 1);
}

function ranges(numbers) {
  return consecutiveRuns(numbers).map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0])).join(", ");
}

function certificate(given, quoting) {
  if (!given) return [];
  const readings = given.taxes.map((tax, at) =>
    element("tr", "", element("td", "text", given.readings[at]), element("td", "", tax)));
  return [
    element("h4", "", "Certificate: the tax under each reading"),
    element("table", "certificate", ...readings),
    element("p", "", given.reason),
    element("ul", "about", ...(quoting ? given.sentences : []).map((sentence) => element("li", "", sentence))),
  ];
}

function workings(decision, texts) {
  const own = [["verdict", "Verifier", reply], ["reply", "Reply", reply], ["evidence", "Proof or program output", proof]]
    .filter(([name]) => name in decision)
    .flatMap(([name, heading, show]) => [element("h4", "", heading), element("div", `said ${name}`, ...show(texts[decision[name]]))]);
  const citing = (who, lines) => element("p", "about", lines?.length && `${who} cited lines ${ranges(lines)}.`);
  const parts = (decision.parts ?? []).map((part) => element("div", "part",
    element("b", "", `${part.pipeline}: ${part.outcome}`), citing("It", part.lines), ...workings(part, texts)));
  return [...own, citing("The verifier", decision.verdictLines), ...parts];
}
