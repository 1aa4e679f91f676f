"use strict";
// The board arrives as SVG that is drawn and escaped already. All other text is set as text.
const $ = (id) => document.getElementById(id);
const { timelines, events, parts, pieces } = JSON.parse($("replay").textContent);
const [MOMENT, EVENTS, CHANGES, DECISION] = [0, 1, 2, 3];

const places = [];
let frames, lines, rounds, index, moment, timer;

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

const chip = (seat) => element("span", seat, `seat seat-${seat}`);

function chooseTimeline(number) {
  const { seat } = timelines[number];
  frames = timelines[number].frames;
  $("witness").selectedIndex = number;
  $("scrub").max = frames.length - 1;
  $("decision").classList.toggle("with-odds", frames.some((f) => f[DECISION]?.[3].length));
  lines = [];
  rounds = [{ name: "Start", frame: 0 }];
  frames.forEach((frame, at) => {
    for (const event of events.slice(at && frames[at - 1][EVENTS], frame[EVENTS])) {
      const [kind, about, text, viewers] = event;
      if (seat !== null && viewers && !viewers.includes(seat)) continue;
      const line = element("li", text, kind === "round" || kind === "turn" ? kind : "");
      if (about !== null) line.prepend(chip(about));
      if (viewers) {
        const who = seat === null ? `seen by ${viewers.join(", ") || "nobody"}` : "in private";
        line.append(" ", element("small", `(${who})`));
      }
      line.onclick = () => go(at);
      lines.push({ line, frame: at });
      if (kind === "round") rounds.push({ name: text, frame: at });
    }
  });
  $("log").replaceChildren(...lines.map(({ line }) => line));
  $("round").replaceChildren(...rounds.map(({ name }) => element("option", name)));
  // The moment is kept, so that switching to a seat and back returns to the same place.
  show(Math.max(0, frames.findLastIndex((frame) => frame[MOMENT] <= moment)));
}

function drawBoard() {
  const scene = [];
  for (const frame of frames.slice(0, index + 1)) {
    for (const [place, part] of frame[CHANGES]) scene[place] = part;
  }
  while (places.length < scene.length) {
    const group = document.createElementNS($("board").namespaceURI, "g");
    places.push({ group: $("board").appendChild(group), part: null });
  }
  places.forEach((place, at) => {
    const part = scene[at] ?? null;
    if (part === place.part) return;
    place.part = part;
    place.group.innerHTML = part === null ? "" : parts[part].map((n) => pieces[n]).join("");
  });
}

function showDecision() {
  const [seat, question, choice, odds = [], value = null] = frames[index][DECISION] ?? [];
  const idle = index === frames.length - 1 ? "The replay ends here." : "No decision to show.";
  $("question").replaceChildren(...(question ? [chip(seat), question] : [idle]));
  $("choice").textContent = question ? `→ ${choice}` : "";
  $("value").textContent = value === null ? "" : `Value ${value.toFixed(3)}`;
  $("odds").replaceChildren(
    ...odds.map(([name, probability]) => {
      const row = element("tr", "", name === choice ? "chosen" : "");
      const bar = element("td");
      bar.append(Object.assign(element("meter"), { value: probability }));
      row.append(element("td", name), bar, element("td", `${(100 * probability).toFixed(1)}%`));
      return row;
    }),
  );
}

function show(at) {
  index = Math.max(0, Math.min(at, frames.length - 1));
  drawBoard();
  showDecision();
  const latest = lines.findLast(({ frame }) => frame <= index)?.frame;
  for (const { line, frame } of lines) {
    line.hidden = frame > index;
    line.classList.toggle("new", frame === latest);
  }
  $("log").scrollTop = $("log").scrollHeight;
  $("scrub").value = index;
  $("place").value = `${index + 1} / ${frames.length}`;
  $("round").selectedIndex = rounds.findLastIndex(({ frame }) => frame <= index);
}

function go(at) {
  show(at);
  moment = frames[index][MOMENT];
}

function nextAmong(stops) {
  go(stops.find(({ frame }) => frame > index)?.frame ?? frames.length - 1);
}

function previousAmong(stops) {
  go(stops.findLast(({ frame }) => frame < index)?.frame ?? 0);
}

function play(on) {
  clearInterval(timer);
  timer = on ? setInterval(tick, Number($("speed").value)) : null;
  $("play").textContent = on ? "Pause" : "Play";
}

function tick() {
  nextAmong(lines);
  if (index === frames.length - 1) play(false);
}

function togglePlay() {
  if (!timer && index === frames.length - 1) go(0);
  play(!timer);
}

const keys = {
  ArrowRight: () => go(index + 1),
  ArrowLeft: () => go(index - 1),
  ArrowDown: () => nextAmong(lines),
  ArrowUp: () => previousAmong(lines),
  PageDown: () => nextAmong(rounds),
  PageUp: () => previousAmong(rounds),
  Home: () => go(0),
  End: () => go(frames.length - 1),
  " ": togglePlay,
};
timelines.forEach(({ seat }, number) => (keys[seat ?? "a"] = () => chooseTimeline(number)));

document.onkeydown = (event) => {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
};
// Otherwise Space would also press the button that was last clicked.
document.onkeyup = (event) => void (event.key === " " && event.preventDefault());
$("next").onclick = keys.ArrowRight;
$("back").onclick = keys.ArrowLeft;
$("next-round").onclick = keys.PageDown;
$("previous-round").onclick = keys.PageUp;
$("play").onclick = togglePlay;
$("speed").onchange = () => play(Boolean(timer));
$("scrub").oninput = () => go(Number($("scrub").value));
$("round").onchange = () => go(rounds[$("round").selectedIndex].frame);
$("witness").onchange = () => chooseTimeline($("witness").selectedIndex);

moment = 0;
chooseTimeline(0);
