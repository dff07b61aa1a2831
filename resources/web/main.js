// Shows what the app sends, and sends back what is tapped. No rule of any game is here.

/** @import { Frame, Head, Properties, Tree } from "./wire" */
import { Backup } from "./backup.js";
import { Connection } from "./connection.js";
import { fill, forgetKeys, propertiesOf } from "./dom.js";
import { DoubleTaps } from "./double_taps.js";
import { Drafts } from "./drafts.js";
import { DialogHistory } from "./history.js";
import { Taps } from "./taps.js";

const MESSAGE_MS = 6000;
const WATCH_PAGE_CURRENT_SEAT = ".watching [aria-current]";
/** @type {Record<string, import("./taps.js").Gesture>} */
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
let lastAnswer = "";
/** @type {Set<string>} */
let announced = new Set();
let messageTimer = 0;

const backup = new Backup();
const adopted = backup.adopt();
const willSendHello = () => drafts.leaveToOtherTab();
const connection = new Connection({ show, lose, willSendHello, isBlocked }, adopted?.identity);
const drafts = new Drafts(connection, backup, adopted?.texts ?? []);
const taps = new Taps(connection, drafts);
const doubleTaps = new DoubleTaps();
const dialogHistory = new DialogHistory(closeDialogs);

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
  // The dialog closes before it is emptied, or the focus would not return to what opened it.
  if (!parts.dialog && dialog.open) dialog.close();
  /** @type {Map<string, string>} */
  const announcements = new Map();
  /** @param {HTMLElement} element @param {Properties} properties */
  const each = (element, properties) => {
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      drafts.show(element, properties);
    }
    const news = properties.announces;
    if (news) announcements.set(String(news), news[1]);
  };
  /** @param {string} name */
  const part = (name) => /** @type {Tree | null} */ (parts[name]);
  const actedBefore = document.querySelector(WATCH_PAGE_CURRENT_SEAT);
  fill(byId("page"), [["#", "page"]], part, each);
  const acting = document.querySelector(WATCH_PAGE_CURRENT_SEAT);
  if (acting !== actedBefore) acting?.scrollIntoView({ block: "nearest" });
  fill(byId("dialog-content"), [["#", "dialog"]], part, each);
  if (parts.dialog && !dialog.open) dialog.showModal();
  else if (parts.dialog && shownDialog !== byId("dialog-content").firstChild) focusDialog();
  dialogHistory.follow(frame.place.dialogs?.length ?? 0, isFirst);
  placeMessages();
  announce(announcements);
  offline.hidden = byName.hidden = true;
  document.body.classList.remove("offline");
  showAnswer(frame);
  const { withoutBox, readOnly } = drafts.end(frame, isRestart);
  const reason = withoutBox.length ? head.row_gone : refused.length ? frame.said?.[1] : "";
  showToCopy(reason || head.unsaved, [...new Set([...withoutBox, ...refused, ...readOnly])]);
  taps.sendNext();
}

/** Shows texts that cannot be saved until the next tap, so that the player can copy them. */
function showToCopy(/** @type {string} */ reason, /** @type {string[]} */ texts) {
  if (texts.length) showMessage([reason, ...texts].join("\n"), "refusal to-copy");
}

/** Moves the messages into an open dialog, because screen readers ignore all that is outside it. */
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

/** Has a screen reader say what the last frame did not have. @param {Map<string, string>} all */
function announce(all) {
  const fresh = [...all].filter(([id]) => !announced.has(id)).map(([, text]) => text);
  if (fresh.length) byId("announced").replaceChildren(fresh.join(". "));
  announced = new Set(all.keys());
}

/** @param {Frame} frame */
function showAnswer({ said: answer, epoch }) {
  if (!answer || lastAnswer === `${epoch} ${answer[0]}`) return;
  // An answer to a tap from before the reload is no longer news.
  if (adopted && answer[0] <= adopted.identity.lastId) return;
  lastAnswer = `${epoch} ${answer[0]}`;
  showMessage(answer[1], answer[2] ? "refusal" : "");
  messageTimer = setTimeout(() => said.replaceChildren(), MESSAGE_MS);
}

/** @param {string} text @param {string} look */
function showMessage(text, look) {
  said.replaceChildren(text);
  said.className = look;
  clearTimeout(messageTimer);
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

/** @param {number} count */
function closeDialogs(count) {
  said.replaceChildren();
  if (connection.isOnline) taps.add(() => ({ closes: count }));
  else dialog.close();
}

// Without this, the second half of a double tap would focus a text box and bring up the keyboard.
document.addEventListener("mousedown", (event) => {
  if (doubleTaps.hitsReplacement(event)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  if (doubleTaps.hitsReplacement(event)) return event.preventDefault();
  let element = event.target instanceof Element ? event.target : null;
  // A tap on the backdrop has the dialog itself as its target.
  const isBackdrop = element === dialog;
  while (element && !isBackdrop && !propertiesOf(element).tap) element = element.parentElement;
  if (!element) return;
  const isIgnored = doubleTaps.isRepeat(element, event) && !propertiesOf(element).repeats;
  doubleTaps.record(element, event);
  said.replaceChildren();
  if (isIgnored) return;
  if (isBackdrop) closeDialogs(1);
  else taps.addFrom(element, "tap");
});

document.addEventListener("keydown", (event) => {
  if (!(event.target instanceof Element) || event.isComposing) return;
  const [properties, gesture] = [propertiesOf(event.target), KEYS[event.key]];
  if (properties.one_line && event.key === "Enter") event.preventDefault();
  if (!gesture || !properties[gesture]) return;
  event.preventDefault();
  said.replaceChildren();
  if (!event.repeat) taps.addFrom(event.target, gesture);
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialogs(1);
});
// A browser closes the dialog at a second Escape, even though `cancel` was prevented.
dialog.addEventListener("close", placeMessages);
