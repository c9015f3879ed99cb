// Texts reach the page only as text nodes, never as HTML.

// A press this soon after a pair appears, or after a refused press, was meant for the pair before.
const DWELL_MS = 450;
const RETRY_MS = 2000;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

class Card {
  constructor(root) {
    this.root = root;
    this.all("button").forEach((button) => {
      button.onclick = (event) => this.press(button, event.detail > 1);
    });
    this.onKey = this.onKey.bind(this);
  }

  get(id) {
    return this.root.querySelector(`#${id}`);
  }

  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  update(view, send) {
    this.send = send;
    const isReply = this.request && view.reply.id === this.request.id;
    // A reconnection must not swap the pair under a judge's hand, or clear their comment.
    if (this.view && !isReply) return;
    clearInterval(this.retries);
    this.request = null;
    this.view = view;
    this.draw(isReply && view.reply.is_outdated ? view.labels.answered_elsewhere : "");
    this.shownAt = performance.now();
    this.dwell();
  }

  draw(notice) {
    const { labels, pair, position, done, total, keys } = this.view;
    const vote = pair?.vote;
    const main = this.root.querySelector("main");
    main.lang = labels.language;
    main.dataset.position = position;
    this.all("[data-label]").forEach((node) => {
      Object.assign(node, { textContent: labels[node.dataset.label], dir: "auto" });
    });
    this.all("[data-answer]").forEach((button) => {
      button.querySelector("kbd").textContent = keys[button.dataset.answer].toUpperCase();
      button.setAttribute("aria-pressed", button.dataset.answer === vote?.answer);
    });
    this.get("count").textContent = labels.progress.replace("{done}", done).replace("{total}", total);
    Object.assign(this.root.querySelector("progress"), { max: total, value: done });
    if (!this.shownAt) this.root.querySelector("details").open = done === 0;
    this.get("notice").textContent = notice;
    this.get("pair").hidden = this.get("skip").hidden = !pair;
    this.get("end").hidden = Boolean(pair);
    this.get("back").hidden = position === 0;
    this.get("forward").hidden = !vote;
    this.get("code").textContent = this.view.completion_code;
    this.get("completion").hidden = !this.view.completion_code;
    if (pair) this.drawPair(pair);
    // Or Enter and the space bar would repeat the last answer.
    this.root.activeElement?.blur();
    if (main.getBoundingClientRect().top < 0 && this.shownAt) main.scrollIntoView();
  }

  drawPair(pair) {
    const { labels, scales, target } = this.view;
    this.get("source").textContent = pair.source;
    for (const side of ["first", "second"]) {
      this.get(side).lang = target;
      this.get(side).dir = this.view.is_right_to_left ? "rtl" : "auto";
      this.get(side).replaceChildren(
        ...pair[side].map(([text, differs]) => (differs ? element("mark", {}, text) : text)),
      );
      this.get(`${side}-scales`).replaceChildren(
        ...scales.map((scale) => this.scale(`${scale}_${side}`, labels[scale], pair.vote)),
      );
    }
    Object.assign(this.get("comment"), {
      value: pair.vote?.comment ?? "",
      placeholder: labels.comment,
      ariaLabel: labels.comment,
      maxLength: this.view.comment_length,
    });
  }

  scale(name, label, vote) {
    const points = this.view.points.map((value) => {
      const checked = vote?.scores[name] === value;
      return element("label", {}, element("input", { type: "radio", name, value, checked }), value);
    });
    return element("fieldset", {}, element("legend", { dir: "auto" }, label), ...points);
  }

  onKey(event) {
    const target = event.composedPath()[0];
    if (target.type === "text") {
      if (["Enter", "Escape"].includes(event.key) && !event.isComposing) target.blur();
      return;
    }
    if (!this.view || event.ctrlKey || event.metaKey || event.altKey) return;
    const { keys } = this.view;
    // On a French keyboard the digits need Shift, so they are also found by their place.
    const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toLowerCase();
    const button =
      { b: this.get("back"), n: this.get("forward") }[key] ??
      this.all("[data-answer]").find((button) => keys[button.dataset.answer] === key);
    if (!button?.offsetParent) return;
    event.preventDefault();
    this.press(button, event.repeat);
  }

  press(button, isRepeat) {
    if (!this.view || this.request) return;
    if (isRepeat || !this.isReady) return this.dwell();
    const { position, pair, labels } = this.view;
    const { answer } = button.dataset;
    if (!answer) return this.ask({ go_to: position + (button.id === "back" ? -1 : 1) });
    const checked = this.all("input:checked");
    if (answer !== "skip" && checked.length < this.all("fieldset").length) {
      this.get("notice").textContent = labels.scores_missing;
      return this.get("notice").scrollIntoView({ block: "nearest" });
    }
    this.all("[data-answer]").forEach((other) => other.setAttribute("aria-pressed", other === button));
    const vote = {
      position,
      answer,
      revision: pair.vote?.revision ?? 0,
      comment: this.get("comment").value.trim(),
      scores: Object.fromEntries(checked.map((input) => [input.name, Number(input.value)])),
      seconds: Math.round(performance.now() - this.shownAt) / 1000,
    };
    this.ask({ vote });
  }

  // The pair stays until the server says that the vote is on disk, however long that takes.
  ask(request) {
    this.request = { ...request, id: `${Date.now()}-${Math.random()}` };
    clearTimeout(this.timer);
    this.setReady(false);
    this.send(this.request);
    this.retries = setInterval(() => {
      if (request.vote) this.get("notice").textContent = this.view.labels.unsaved;
      this.send(this.request);
    }, RETRY_MS);
  }

  dwell() {
    clearTimeout(this.timer);
    this.setReady(false);
    this.timer = setTimeout(() => this.setReady(true), DWELL_MS);
  }

  setReady(isReady) {
    this.isReady = isReady;
    this.all("button").forEach((button) => button.setAttribute("aria-disabled", !isReady));
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  const card = (parentElement.querySelector("main").card ??= new Card(parentElement));
  card.update(data, (request) => setTriggerValue("request", request));
  document.addEventListener("keydown", card.onKey);
  return () => document.removeEventListener("keydown", card.onKey);
}
