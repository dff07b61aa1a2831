// Shows what the app sends, and sends back what is tapped. No rule of any game is here.

/** @import { Frame, Head, Properties, Tree } from "./wire" */
import { Backup } from "./backup.js";
import { Connection } from "./connection.js";
import { fill, forgetKeys, propertiesOf } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Taps } from "./taps.js";

const DOUBLE_TAP_MS = 350;
const SAID_MS = 6000;
const ACTING_ON_A_TV = ".watching [aria-current]";
/** @type {Record<string, import("./taps.js").Way>} */
const KEYS = {
  ArrowLeft: "less",
  ArrowDown: "less",
  ArrowRight: "more",
  ArrowUp: "more",
  Enter: "enters",
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const [messages, offline, said] = [byId("messages"), byId("offline"), byId("said")];
const byName = byId("by-name");
const localOrigin = byName.getAttribute("href");

/** @type {Frame["parts"]} */
let parts = {};
let offlineText = offline.textContent;
let lastSaid = "";
let lastAnnounced = "";
let saidTimer = 0;
/** @type {{element: Element | null, time: number}} */
let lastTap = { element: null, time: 0 };

const backup = new Backup();
const adopted = backup.adopt();
const willGreet = () => drafts.leaveToOtherTab();
const connection = new Connection({ show, lose, willGreet, isBlocked }, adopted?.identity);
const drafts = new Drafts(connection, backup, adopted?.texts ?? []);
const taps = new Taps(connection, drafts);

/** @param {Frame} frame @param {boolean} isFirst @param {boolean} isRestart */
function show(frame, isFirst, isRestart) {
  parts = { ...(isFirst ? {} : parts), ...frame.parts };
  for (const name of frame.gone) delete parts[name];
  const head = /** @type {Head} */ (parts.head);
  // The link works again, so the text that was shown for copying is about to be saved.
  if (!byId("page").firstChild) said.replaceChildren();
  showHead(head);
  const refused = drafts.begin(frame, isRestart);
  if (isRestart) forgetKeys(document.body);
  const shownDialog = byId("dialog-content").firstChild;
  // While it still has its content, or the focus would not find its way back.
  if (!parts.dialog && dialog.open) dialog.close();
  /** @param {HTMLElement} element @param {Properties} properties */
  const each = (element, properties) => {
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      drafts.show(element, properties);
    }
    if (properties.announces) announce(properties.announces);
  };
  /** @param {string} name */
  const part = (name) => /** @type {Tree | null} */ (parts[name]);
  const actedBefore = document.querySelector(ACTING_ON_A_TV);
  fill(byId("page"), [["#", "page"]], part, each);
  const acting = document.querySelector(ACTING_ON_A_TV);
  if (acting !== actedBefore) acting?.scrollIntoView({ block: "nearest" });
  fill(byId("dialog-content"), [["#", "dialog"]], part, each);
  if (parts.dialog && !dialog.open) dialog.showModal();
  else if (parts.dialog && shownDialog !== byId("dialog-content").firstChild) focusDialog();
  placeMessages();
  offline.hidden = byName.hidden = true;
  document.body.classList.remove("offline");
  say(frame);
  const { homeless, frozen } = drafts.end(frame, isRestart);
  const reason = homeless.length ? head.homeless : refused.length ? frame.said?.[1] : "";
  showToCopy(reason || head.unsaved, [...new Set([...homeless, ...refused, ...frozen])]);
  taps.sendNext();
}

/** Texts that cannot be saved stay until the next tap. */
function showToCopy(/** @type {string} */ reason, /** @type {string[]} */ texts) {
  if (texts.length) showSaid([reason, ...texts].join("\n"), "refusal to-copy");
}

/** All else is out of reach, and unread, while a dialog is open. */
function placeMessages() {
  const home = dialog.open ? dialog : document.body;
  if (messages.parentNode !== home) home.append(messages);
}

/** @param {Head} head */
function showHead(head) {
  document.title = head.title;
  document.documentElement.lang = head.language.replace("_", "-");
  document.documentElement.dataset.theme = head.theme ?? "";
  offlineText = head.offline;
}

function focusDialog() {
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("button");
  if (first instanceof HTMLElement) first.focus();
}

/** @param {[number, string]} roll */
function announce(roll) {
  if (lastAnnounced !== String(roll)) byId("announced").replaceChildren(roll[1]);
  lastAnnounced = String(roll);
}

/** @param {Frame} frame */
function say({ said: answer, epoch }) {
  if (!answer || lastSaid === `${epoch} ${answer[0]}`) return;
  // It answers a tap from before the reload.
  if (adopted && answer[0] <= adopted.identity.lastId) return;
  lastSaid = `${epoch} ${answer[0]}`;
  showSaid(answer[1], answer[2] ? "refusal" : "");
  saidTimer = setTimeout(() => said.replaceChildren(), SAID_MS);
}

/** @param {string} text @param {string} look */
function showSaid(text, look) {
  said.replaceChildren(text);
  said.className = look;
  clearTimeout(saidTimer);
}

/** @param {string} reason @param {boolean} isRevoked */
function lose(reason, isRevoked) {
  taps.forget();
  if (offline.textContent !== (reason || offlineText)) offline.textContent = reason || offlineText;
  offline.hidden = false;
  document.body.classList.add("offline");
  if (isRevoked && byId("page").firstChild) {
    const texts = drafts.unsaved.filter((each) => each.isForSheet).map((each) => each.text);
    showToCopy(/** @type {Head} */ (parts.head).unsaved, texts);
    dialog.close();
    byId("page").replaceChildren();
    byId("dialog-content").replaceChildren();
  }
}

/** Some versions of Safari open no socket to an IP address, but do to a name. */
function isBlocked() {
  if (!localOrigin || localOrigin === location.origin) return;
  byName.setAttribute("href", localOrigin + location.pathname);
  byName.hidden = false;
}

function closeDialog() {
  said.replaceChildren();
  taps.add(() => ({ closes: 1 }));
}

document.addEventListener("click", (event) => {
  let element = event.target instanceof Element ? event.target : null;
  if (element === dialog) return closeDialog();
  while (element && !propertiesOf(element).tap) element = element.parentElement;
  if (!element) return;
  const { repeats } = propertiesOf(element);
  const isSecond = element === lastTap.element && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  lastTap = { element, time: event.timeStamp };
  said.replaceChildren();
  if (repeats || !isSecond) taps.take(element, "tap");
});

document.addEventListener("keydown", (event) => {
  if (!(event.target instanceof Element) || event.isComposing) return;
  const [properties, way] = [propertiesOf(event.target), KEYS[event.key]];
  if (properties.one_line && event.key === "Enter") event.preventDefault();
  if (!way || !properties[way]) return;
  event.preventDefault();
  said.replaceChildren();
  if (!event.repeat) taps.take(event.target, way);
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialog();
});
// A browser closes it anyway at a second Escape.
dialog.addEventListener("close", placeMessages);
