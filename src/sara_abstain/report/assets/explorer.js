// The item explorer. The address holds all of its state, so that a reload or a shared link shows the same.

const PAGE_SIZE = 200;
const TRAITS = ["kind", "level", "family"];

const byId = (id) => document.getElementById(id);
const dialog = byId("explorer");
const filters = Object.fromEntries([...dialog.querySelectorAll("[name]")].map((input) => [input.name, input]));
const unpacked = new Map();
let index, method, items, matches;
let turn = 0; // Unpacking takes time, and only the latest request may fill the view.

function unpack(name) {
  if (!unpacked.has(name)) {
    const bytes = Uint8Array.from(atob(byId(`data-${name}`).textContent), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(name, new Response(stream).json());
  }
  return unpacked.get(name);
}

// Returns whether the wanted value was on offer.
function offer(name, options, wanted, first = "all") {
  const select = filters[name], value = wanted.get(name) ?? "";
  select.replaceChildren(...[["", first], ...options].map(([key, words]) => new Option(words, key)));
  select.parentElement.hidden = !options.length;
  const known = !value || options.some(([key]) => key === value);
  select.value = known ? value : "";
  return known;
}

function has(row, result) {
  return (row.results >> index.results.findIndex(([name]) => name === result)) & 1;
}

async function open(wanted) {
  const mine = ++turn;
  index = await unpack("index");
  if (!wanted.get("method")) wanted.set("method", index.methods[0].key);
  const chosen = index.methods.find((one) => one.key === wanted.get("method"));
  const terms = (wanted.get("search") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const words = chosen && terms.length ? await unpack(`${chosen.set}-words`) : [];
  if (mine !== turn) return;
  method = chosen;
  items = index.sets[(method ?? index.methods[0]).set];
  const known = offerFilters(wanted);
  if (!dialog.open) dialog.showModal();
  byId("list").replaceChildren();
  byId("tally").textContent = "";
  byId("more").hidden = true;
  if (!method) return say("This link is to a log that is not in this report. Choose a method above.");
  if (!known) return say("This link has a filter that matches nothing in this report. Choose another above.");
  const found = items.map((_, place) => terms.every((term) => words[place].toLowerCase().includes(term)));
  list(found, wanted.get("item"), Number(wanted.get("epoch")));
}

function offerFilters(wanted) {
  const manySets = Object.keys(index.sets).length > 1;
  offer("method", index.methods.map((one) => [one.key, manySets ? `Set ${one.set}: ${one.label}` : one.label]), wanted, "choose");
  filters.method.options[0].disabled = true;
  filters.search.value = wanted.get("search") ?? "";
  const valuesOf = (trait) => [...new Set(items.map((item) => item[trait]).filter(Boolean).map(String))].sort();
  return [
    offer("condition", index.conditions, wanted),
    offer("result", index.results, wanted),
    offer("cause", index.causes, wanted),
    ...TRAITS.map((trait) => offer(trait, valuesOf(trait).map((value) => [value, value]), wanted)),
  ].every(Boolean);
}

function say(notice) {
  byId("detail").replaceChildren(element("p", "notices", notice));
}

function list(found, wantedId, wantedEpoch) {
  const { condition, result, cause } = filters;
  const rows = method.rows.map(([place, epoch, outcome, results, cause]) => ({ place, epoch, outcome, results, cause }));
  const passing = rows.filter((row) => found[row.place]
    && (!condition.value || condition.value.split(",").includes(items[row.place].scored))
    && TRAITS.every((trait) => ["", String(items[row.place][trait])].includes(filters[trait].value))
    && (!result.value || has(row, result.value))
    && (!cause.value || row.cause === cause.value));
  matches = runsOf(passing, (row, before) => row.place === before.place);
  byId("tally").textContent = tally(passing.length, rows);
  const first = wantedId
    ? [...passing, ...rows].find((row) => items[row.place].id === wantedId && (!wantedEpoch || row.epoch === wantedEpoch))
    : passing[0];
  listMore(matches.findIndex(([row]) => row.place === first?.place));
  if (first) select(first);
  else say(wantedId ? "This link is to a decision that is not in this report." : "No decision matches these filters.");
}

// Tables count the mean over epochs, so the tally gives that number too.
function tally(decisions, rows) {
  const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 1 });
  const epochs = new Set(rows.map((row) => row.epoch)).size;
  const listed = `${number(matches.length)} of ${number(new Set(rows.map((row) => row.place)).size)} items`;
  return epochs > 1 ? `${listed}: ${number(decisions / epochs)} an epoch, over ${epochs} epochs` : listed;
}

function listMore(reaching = 0) {
  const listed = byId("list").children.length, end = Math.max(listed + PAGE_SIZE, reaching + 1);
  const repeated = method.rows.some(([, epoch]) => epoch > 1);
  for (const rows of matches.slice(listed, end)) {
    const buttons = rows.map((row, at) => {
      const verdict = has(row, "right") ? "right" : has(row, "wrong") ? "wrong" : "";
      const summary = [repeated && `epoch ${row.epoch}`, row.outcome, verdict].filter(Boolean).join(" · ");
      const button = element("button", "", !at && items[row.place].id, element("small", verdict, summary));
      button.id = `row-${row.place}-${row.epoch}`;
      button.onclick = () => select(row);
      return button;
    });
    byId("list").append(element("li", "", ...buttons));
  }
  byId("more").hidden = end >= matches.length;
}

async function select({ place, epoch }) {
  const mine = ++turn, item = items[place];
  byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const button = byId(`row-${place}-${epoch}`);
  button?.setAttribute("aria-current", "true");
  button?.scrollIntoView({ block: "nearest" });
  remember({ item: item.id, epoch });
  const places = [place, item.twin].filter((one) => one !== null);
  const entries = await Promise.all(places.map(entryAt));
  if (mine !== turn) return;
  const views = entries.map((entry, at) => {
    const decision = entry.decisions.find((one) => one.method === method.key && one.epoch === epoch);
    const role = item.condition === "control" ? "Its defective twin" : "Its control";
    return decision && element("section", at ? "twin" : "chosen", element("h4", "", at ? role : "This item"),
      ...itemView(items[places[at]], entry, decision), ...others(items[places[at]].id, entry.decisions));
  });
  byId("detail").replaceChildren(...views.filter(Boolean));
  byId("detail").scrollTop = 0;
}

async function entryAt(place) {
  const size = index.itemsAChunk[method.set];
  return (await unpack(`${method.set}-${Math.floor(place / size)}`))[place % size];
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

function remember(selection = {}) {
  const chosen = Object.entries(filters).map(([name, one]) => [name, one.value]).filter(([, value]) => value);
  history.replaceState(null, "", `#items?${new URLSearchParams([...chosen, ...Object.entries(selection)])}`);
}

function follow() {
  const [target, query] = location.hash.split("?");
  if (target === "#items") open(new URLSearchParams(query));
  else dialog.close();
}

for (const input of Object.values(filters)) {
  input.oninput = () => {
    if (input === filters.method) keepTraitsOf(index.methods.find((one) => one.key === input.value).set);
    remember();
    follow();
  };
}

// Another set may not have the kind, level or family that was chosen.
function keepTraitsOf(set) {
  for (const trait of TRAITS) {
    if (!index.sets[set].some((item) => String(item[trait]) === filters[trait].value)) filters[trait].value = "";
  }
}

byId("more").onclick = () => listMore();
byId("close").onclick = () => dialog.close();
dialog.onclose = () => {
  // Clearing the address lets the same link open the explorer again.
  if (!dialog.open && location.hash.startsWith("#items")) history.replaceState(null, "", location.href.split("#")[0]);
};
window.onhashchange = follow;
follow();
