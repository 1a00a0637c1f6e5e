// The host's panel: the box's own menu, with touch controls for seats, teams, no-shows and a result's order.

import { buttonArt } from "./art.js";
import { ask, button, element, fill, name, onChange } from "./dom.js";
import { enteringForm } from "./entering.js";
import { resultButtons } from "./results.js";

const DOUBLE_TAP_MS = 400; // a touch this soon after the menu changes was meant for the one before

const ordinal = (place) =>
  place + ({ one: "st", two: "nd", few: "rd" }[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");

const card = (title, help, ...content) =>
  element("section", { class: "panel stack", "aria-label": title }, element("h2", {}, title, help ? element("small", {}, help) : null), content);

export function roomScreen(link, turnTo) {
  const part = () => element("div", { class: "stack" });
  const [heading, order, lead, teams, entries, heat, seats, adding, results] = Array.from({ length: 9 }, part);
  const node = element("section", { class: "room stack" }, heading, order, lead, teams, entries, heat, seats, adding, results);
  let room;
  let changedAt = -Infinity;
  let moving = null;
  let typed = "";
  let usingControls = false; // they pause a match, and its menu must not then push them from under a finger

  // The stamp is that of the panel when it was touched, however long the question then stays open.
  function send(message, question, yes) {
    const stamped = { ...message, stamp: room.stamp };
    if (message.type === "entry" && performance.now() - changedAt < DOUBLE_TAP_MS) return;
    if (message.type !== "latecomer") typed = "";
    usingControls = ["swap", "team", "latecomer"].includes(message.type);
    if (question) ask(question, yes, (sure) => sure && link.send(stamped));
    else link.send(stamped);
  }

  function openList() {
    turnTo("setup");
    enteringForm().open(() => turnTo("room"));
  }

  const drawHeading = onChange((title, text) => {
    fill(heading, element("header", {}, element("h1", { dir: "auto" }, title), text ? element("p", { role: "status" }, text) : null));
  });

  const notePage = onChange(() => {
    if (node.isConnected && heading.firstChild) changedAt = performance.now();
    if (!usingControls) node.parentElement?.scrollTo(0, 0);
    (usingControls ? results : heat).before(entries);
  });

  const drawEntries = onChange((list, leads) => {
    const entry = ({ label, value, help, asks, opens_list }, index) =>
      button(
        [element("span", {}, name(label), help ? element("small", {}, help) : null), value ? element("b", {}, value) : null],
        () => (opens_list ? openList() : send({ type: "entry", index }, asks && `${label}? ${asks}`, "Yes")),
        { class: leads && !index ? "entry go" : "entry", "aria-label": label, "aria-description": `${value} ${help}`, "data-key": `entry-${index}` },
      );
    const buttons = list.map(entry);
    fill(lead, buttons.splice(0, leads ? 1 : 0));
    fill(entries, buttons);
  });

  const drawOrder = onChange((people) => {
    if (!people) return fill(order);
    // Whoever is level with the one above has `true`. A move changes who is in a row, and leaves these.
    const level = people.map((each, row) => row > 0 && each.place === people[row - 1].place);
    const save = (rows, ties) => {
      const places = [];
      rows.forEach((person, row) => (places[person] = ties[row] ? places[rows[row - 1]] : row));
      send({ type: "reorder", places });
    };
    const rows = people.map((_, row) => row);
    const exchange = (one, other) => {
      const together = people[one].place === people[other].place;
      const ties = level.map((tied, row) => tied && !(together && row === Math.max(one, other)));
      save(rows.map((row) => (row === one ? other : row === other ? one : row)), ties);
    };
    const line = (person, row) => {
      const control = (sign, label, act, more) => button(sign, act, { "aria-label": `${person.name}: ${label}`, ...more });
      const tie = () => save(rows, level.map((tied, at) => (at === row ? !tied : tied)));
      return element(
        "li",
        {},
        element("b", {}, ordinal(person.place)),
        name(person.name),
        control("↑", "up", () => exchange(row, row - 1), { disabled: row === 0 }),
        control("↓", "down", () => exchange(row, row + 1), { disabled: row === people.length - 1 }),
        control("=", "level with the one above", tie, { disabled: row === 0, "aria-pressed": String(level[row]) }),
      );
    };
    return fill(order, element("ul", { class: "order" }, people.map(line)));
  });

  const drawHeat = onChange((people, awaited, warning) => {
    const line = (person, index) =>
      element(
        "li",
        {},
        person.seat ? buttonArt(person.seat) : null,
        element("span", {}, name(person.name), element("small", {}, !person.seat || awaited.includes(person.seat) ? "Not here yet" : "Ready")),
        button("No-show", () => send({ type: "noshow", index }, `${person.name} has not come? ${warning}`, "Drop them"), {
          class: "quiet",
          "aria-label": `No-show: ${person.name}`,
        }),
      );
    fill(heat, people?.length ? card("Called to the buttons", "", element("ul", { class: "called" }, people.map(line))) : null);
  });

  const person = (seat, text, click, attributes) => button([buttonArt(seat), name(text)], click, attributes);

  const drawTeams = onChange((sides) => {
    const column = (side, team) =>
      element(
        "div",
        { class: "stack", role: "group", "aria-label": side.name },
        element("h3", {}, side.name),
        side.players.map((each) =>
          person(each.seat, each.name, () => send({ type: "team", seat: each.seat, team: 1 - team }), {
            "aria-label": `${each.name}: to the ${sides[1 - team].name}`,
          }),
        ),
      );
    fill(teams, sides && card("Teams", "Touch somebody to change their side.", element("div", { class: "two" }, sides.map(column))));
  });

  const drawSeats = onChange((list, chosen) => {
    const touch = ({ seat, id }) => {
      if (chosen && chosen.seat !== seat) send({ type: "swap", one: chosen.seat, other: seat });
      moving = chosen ? null : id;
      update({ room });
    };
    const tile = (each) =>
      person(each.seat, each.name ?? "Empty", () => touch(each), {
        class: !each.name && "vacant",
        disabled: !each.name && !chosen,
        "aria-label": `Seat ${each.seat}: ${each.name ?? "empty"}`,
        "aria-pressed": String(each.seat === chosen?.seat),
        "data-key": `seat-${each.seat}`,
      });
    const help = chosen ? "Now touch their new seat." : "Touch somebody to move them.";
    fill(seats, list && card("Seats", help, element("div", { class: "two" }, list.map(tile))));
  });

  const field = element("input", { dir: "auto", maxlength: 40, placeholder: "Name", autocomplete: "off", "aria-label": "Their name" });
  const added = element("p", { role: "status", dir: "auto" });
  const drawAdding = onChange((title) => {
    const submit = (event) => {
      event.preventDefault();
      [typed, field.value] = [field.value, ""];
      send({ type: "latecomer", name: typed });
    };
    fill(adding, title ? card(title, "", element("form", { submit }, field, element("button", {}, "Add")), added) : null);
  });

  const drawAdded = onChange((words) => {
    added.textContent = words;
    added.hidden = !words;
    if (words) added.scrollIntoView({ block: "nearest" });
  });

  const drawResults = onChange((offered) => fill(results, resultButtons(link, offered)));

  function update(state) {
    room = state.room;
    notePage(room.title);
    drawHeading(room.title, room.text);
    drawEntries(room.entries, room.leads);
    drawOrder(room.order);
    drawHeat(room.heat, room.awaited, room.no_show);
    drawTeams(room.teams);
    drawSeats(room.seats, moving && room.seats?.find((each) => each.id === moving));
    drawAdding(room.adding);
    drawAdded(room.added);
    if (state.results) drawResults(state.results);
  }
  // A name that is refused comes back, to be put right.
  return { node, update, restore: () => (field.value ||= typed) };
}
