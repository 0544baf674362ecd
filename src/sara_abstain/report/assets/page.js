// The item explorer. Text from logs enters the page only as text nodes, through `element` and `Option`.

const PAGE_SIZE = 200;
const CONTEXT = 3; // Lines shown on either side of a marked one.
const SHORTEST_FOLD = 12;
const TRAITS = { kind: 2, level: 3, family: 4 }; // Their places in an item of the index.

const byId = (id) => document.getElementById(id);
const dialog = byId("explorer");
const filters = Object.fromEntries([...dialog.querySelectorAll("[name]")].map((input) => [input.name, input]));
const unpacked = new Map();
let index, method, matches, selected;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function unpack(name) {
  if (!unpacked.has(name)) {
    const bytes = Uint8Array.from(atob(byId(`data-${name}`).textContent), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(name, new Response(stream).json());
  }
  return unpacked.get(name);
}

function offer(select, options, value) {
  select.replaceChildren(...options.map(([key, words]) => new Option(words, key)));
  select.value = options.some(([key]) => key === value) ? value : options[0][0];
}

function has(row, result) {
  return (row[3] >> index.results.findIndex(([name]) => name === result)) & 1;
}

async function open(wanted) {
  index = await unpack("index");
  const methods = index.methods.map((one) => [one.key, `Set ${one.set}: ${one.label}`]);
  offer(filters.method, methods, wanted.get("method"));
  method = index.methods.find((one) => one.key === filters.method.value);
  offer(filters.condition, [["", "all"], ...index.conditions], wanted.get("condition"));
  for (const [trait, at] of Object.entries(TRAITS)) {
    const values = new Set(index.sets[method.set].map((item) => item[at]).filter(Boolean).map(String));
    offer(filters[trait], [["", "all"], ...[...values].sort().map((value) => [value, value])], wanted.get(trait));
    filters[trait].parentElement.hidden = !values.size;
  }
  offer(filters.result, [["", "all"], ...index.results], wanted.get("result"));
  filters.search.value = wanted.get("search") ?? "";
  if (!dialog.open) dialog.showModal();
  list(wanted.get("item"));
}

function list(only) {
  const { condition, result, search } = filters;
  matches = method.rows.filter((row) => {
    const item = index.sets[method.set][row[0]];
    const [id, itsCondition] = item;
    return (only ? id === only : id.includes(search.value))
      && (!condition.value || condition.value.split(",").includes(itsCondition))
      && Object.entries(TRAITS).every(([trait, at]) => ["", String(item[at])].includes(filters[trait].value))
      && (!result.value || has(row, result.value));
  });
  byId("tally").textContent = `${matches.length.toLocaleString("en")} of ${method.rows.length.toLocaleString("en")} decisions`;
  selected = null;
  byId("list").replaceChildren();
  byId("detail").replaceChildren(element("p", "about", !matches.length && "No decision matches these filters."));
  listMore();
  byId("list").querySelector("button")?.click();
}

function listMore() {
  const listed = byId("list").children.length;
  const repeated = method.rows.some(([, epoch]) => epoch > 1);
  for (const row of matches.slice(listed, listed + PAGE_SIZE)) {
    const [place, epoch, outcome] = row;
    const [id, condition] = index.sets[method.set][place];
    const verdict = has(row, "right") ? "right" : has(row, "wrong") ? "wrong" : "";
    const summary = [condition, repeated && `epoch ${epoch}`, outcome, verdict].filter(Boolean).join(" · ");
    const button = element("button", "", id, element("small", verdict, summary));
    button.onclick = () => select(button, place, epoch, verdict);
    byId("list").append(element("li", "", button));
  }
  byId("more").hidden = listed + PAGE_SIZE >= matches.length;
}

async function select(button, place, epoch, verdict) {
  selected?.removeAttribute("aria-current");
  selected = button;
  button.setAttribute("aria-current", "true");
  const size = index.itemsAChunk[method.set];
  const chunk = await unpack(`${method.set}-${Math.floor(place / size)}`);
  if (selected !== button) return;
  const entry = chunk[place % size];
  const decision = entry.decisions.find((one) => one.method === method.key && one.epoch === epoch);
  const [id, condition, kind, level, family] = index.sets[method.set][place];
  const label = entry.label ? `source case's tax ${entry.label}${entry.disputed ? " (disputed)" : ""}` : "unlabelled";
  byId("detail").replaceChildren(
    element("h3", "", id),
    element("p", "about", [condition, family, kind, level ? `level ${level}` : label].filter(Boolean).join(" · ")),
    element("p", verdict, element("b", "", decision.why)),
    ...(entry.outline ? documents(entry, decision.lines ?? []) : prose(entry.pieces)),
    element("p", "case", element("i", "", entry.question)),
    ...certificate(entry.certificate, !entry.outline),
    ...workings(decision, entry.texts),
    ...others(id, entry.decisions),
  );
  byId("detail").scrollTop = 0;
}

function prose(pieces) {
  return [
    element("h4", "", pieces.length > 1 ? "Case, with its edit marked" : "Case"),
    element("p", "case", ...pieces.map((piece, at) => (at % 2 ? element("mark", "", piece) : piece))),
  ];
}

function documents(entry, citedLines) {
  const doubtLines = entry.certificate?.lines ?? [];
  const [doubt, cited] = [new Set(doubtLines), new Set(citedLines)];
  const line = (number) => element("div", `line${doubt.has(number) ? " doubt" : ""}${cited.has(number) ? " cited" : ""}`,
    element("span", "number", String(number)), element("span", "", entry.lines[number - 1]));
  const shown = new Set([...doubt, ...cited].flatMap((number) => from(number - CONTEXT, 2 * CONTEXT + 1)));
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

function ranges(numbers) {
  const runs = runsOf(numbers, (number, before) => number === before + 1);
  return runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0])).join(", ");
}

function certificate(proof, quoting) {
  if (!proof) return [];
  const readings = proof.taxes.map((tax, at) =>
    element("tr", "", element("td", "text", proof.readings[at]), element("td", "", tax)));
  return [
    element("h4", "", "Certificate: the tax under each reading"),
    element("table", "certificate", ...readings),
    element("p", "", proof.reason),
    element("ul", "about", ...(quoting ? proof.sentences : []).map((sentence) => element("li", "", sentence))),
  ];
}

function workings(decision, texts) {
  const headings = { verdict: "Verifier", reply: "Reply", evidence: "Proof or program output" };
  const own = Object.entries(headings)
    .filter(([name]) => name in decision)
    .flatMap(([name, heading]) => [element("h4", "", heading), element("pre", name, texts[decision[name]] || "(empty)")]);
  const citing = (who, lines) => element("p", "about", lines?.length && `${who} cited lines ${ranges(lines)}.`);
  const parts = (decision.parts ?? []).map((part) => element("div", "part",
    element("b", "", `${part.pipeline}: ${part.outcome}`), citing("It", part.lines), ...workings(part, texts)));
  return [...own, citing("The verifier", decision.verdictLines), ...parts];
}

function others(id, decisions) {
  const outcomes = new Map();
  for (const one of decisions) outcomes.set(one.method, [...(outcomes.get(one.method) ?? []), one.outcome]);
  if (outcomes.size < 2) return [];
  const rows = [...outcomes].map(([key, made]) => {
    const link = element("a", "", index.methods.find((one) => one.key === key).label);
    link.href = `#items?${new URLSearchParams({ method: key, item: id })}`;
    return element("tr", "", element("td", "text", link), element("td", "text", made.join("; ")));
  });
  return [element("h4", "", "Every method on this item"), element("table", "others", ...rows)];
}

function follow() {
  const [target, query] = location.hash.split("?");
  if (target === "#items") open(new URLSearchParams(query));
  else dialog.close();
}

for (const input of Object.values(filters)) {
  input.oninput = () => {
    const chosen = Object.entries(filters).map(([name, one]) => [name, one.value]).filter(([, value]) => value);
    history.replaceState(null, "", `#items?${new URLSearchParams(chosen)}`);
    follow();
  };
}
for (const button of document.querySelectorAll(".unfold")) {
  button.onclick = () => button.closest("tbody").classList.remove("folded");
}
byId("more").onclick = listMore;
byId("close").onclick = () => dialog.close();
dialog.onclose = () => {
  // Clearing the address lets the same link open the explorer again.
  if (!dialog.open && location.hash.startsWith("#items")) history.replaceState(null, "", location.href.split("#")[0]);
};
window.onhashchange = follow;
follow();
