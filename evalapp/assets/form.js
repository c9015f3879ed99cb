// Texts reach the page only as text nodes and field values, never as HTML.

const PAUSE_MS = 400; // of typing, before a draft is sent
const RETRY_MS = 2000;
// Changes stay here until the server has them, so that they outlive a reload.
const STORAGE = `preedit-drafts${location.search}`;
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

function label(root, labels) {
  root.querySelectorAll("[data-label]").forEach((node) => {
    Object.assign(node, { textContent: labels[node.dataset.label], dir: "auto" });
  });
}

function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { textContent, onclick, dir: "auto" });
}

class Post {
  constructor(node, post, number, view, onChange) {
    const { labels } = view;
    Object.assign(this, { node, labels, id: post.post, entry: post.entry });
    const get = (this.get = (selector) => node.querySelector(selector));
    label(node, labels);
    get("h2").textContent = labels.post.replace("{number}", number);
    Object.assign(get("a"), { href: post.url, hidden: !post.url });
    Object.assign(get(".source"), {
      textContent: post.source,
      lang: view.language,
      dir: post.is_right_to_left ? "rtl" : "auto",
    });
    const text = Object.assign(get("textarea"), {
      lang: view.target,
      dir: RIGHT_TO_LEFT.test(view.target) ? "rtl" : "ltr",
    });
    for (const [field, name] of [[text, labels.translation], [get("[name=comment]"), labels.comment]]) {
      Object.assign(field, { placeholder: name, ariaLabel: name, maxLength: view.lengths[field.name] });
    }
    if (post.translation) {
      const { confidence, comment } = post.translation;
      get(".said").textContent = `${labels.translator_said} ${labels[confidence]}. ${comment}`;
    }
    get(".spans").hidden = !post.spans.length;
    get(".spans").append(...post.spans.map((span) => button(span, () => this.insert(span))));
    for (const input of node.querySelectorAll("[name]")) {
      const { name, type } = input;
      input.name = `${name}-${this.id}`; // or the radio buttons of all posts would be one group
      if (type === "radio") input.checked = this.entry[name] === input.value;
      else input[type === "checkbox" ? "checked" : "value"] = this.entry[name];
      input.oninput = () => {
        this.entry[name] = type === "checkbox" ? input.checked : input.value;
        this.show({});
        onChange(this.id, name, this.entry[name]);
      };
    }
    this.show({ lost: post.lost });
  }

  insert(span) {
    const text = this.get("textarea");
    const isGlued = /\S$/.test(text.value.slice(0, text.selectionStart)) && /^[!-~]/.test(span);
    text.setRangeText(isGlued ? ` ${span}` : span, text.selectionStart, text.selectionEnd, "end");
    text.focus();
    text.oninput();
  }

  show({ lost = this.lost, problem = "" }) {
    this.lost = lost;
    this.node.classList.toggle("aside", this.entry.is_skipped || this.entry.language === "no");
    this.get(".spans span").textContent = lost.length ? this.labels.lost : this.labels.insert;
    this.node.querySelectorAll(".spans button").forEach((chip) => {
      chip.classList.toggle("lost", lost.includes(chip.textContent));
    });
    this.get(".problem").textContent = problem;
  }
}

class Form {
  constructor(root) {
    this.root = root;
    this.get = (id) => root.querySelector(`#${id}`);
    this.get("submit").onclick = (event) => event.detail > 1 || this.submit();
    this.get("again").onclick = () => this.ask({ enter: this.view.stage });
    this.unsaved = JSON.parse(sessionStorage.getItem(STORAGE) ?? "{}"); // by stage, post and field
  }

  update(view, send) {
    this.send = send;
    if (!this.view) return this.draw(view);
    // A reconnection must not redraw the form under a translator's hands.
    if (this.request && view.reply.id === this.request.id) this.receive(view);
  }

  draw(view, news = "") {
    const { labels, stage, stages } = (this.view = view);
    const main = this.root.querySelector("main");
    const [, done, waiting] = stages.find(([name]) => name === stage);
    label(main, labels);
    Object.assign(main, { lang: labels.language });
    this.get("heading").textContent = labels[`heading_${stage}`];
    this.get("count").textContent = labels.progress.replace("{done}", done).replace("{waiting}", waiting);
    this.get("stages").hidden = stages.length < 2;
    this.get("stages").replaceChildren(
      ...stages.map(([name, , left]) => {
        const tab = button(`${labels[name]} (${left})`, () => this.ask({ enter: name }));
        return Object.assign(tab, { ariaPressed: String(name === stage) });
      }),
    );
    main.querySelector("details").open = !this.posts && stages.every(([, count]) => !count);
    Object.assign(this.get("news"), { textContent: news, className: news === labels.submitted ? "good" : "" });
    this.get("help").hidden = stage !== "review" || !view.posts.length;
    this.get("finished").textContent = labels[`finished_${stage}`];
    this.get("end").hidden = view.posts.length > 0;
    main.querySelector("footer").hidden = !view.posts.length;
    this.get("status").textContent = "";
    this.warn(false);

    if (this.posts) main.scrollIntoView();
    this.posts = view.posts.map((post, at) => {
      const node = main.querySelector("template").content.firstElementChild.cloneNode(true);
      const entry = { ...post.entry, ...this.changes()[post.post] };
      return new Post(node, { ...post, entry }, at + 1, view, this.change.bind(this));
    });
    this.get("posts").replaceChildren(...this.posts.map((post) => post.node));
    this.flush();
  }

  changes() {
    return (this.unsaved[this.view.stage] ??= {});
  }

  // Only the changed field is sent, so that a forgotten second tab overwrites nothing else.
  change(id, name, value) {
    (this.changes()[id] ??= {})[name] = value;
    sessionStorage.setItem(STORAGE, JSON.stringify(this.unsaved));
    this.get("status").textContent = this.view.labels.saving;
    this.warn(false);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush() {
    if (!this.request && Object.keys(this.changes()).length) this.ask({});
  }

  warn(hasLosses) {
    const { labels } = this.view;
    this.isWarned = hasLosses;
    this.get("notice").textContent = hasLosses ? labels.losses : "";
    this.get("submit").textContent = hasLosses ? labels.submit_anyway : labels.submit;
  }

  submit() {
    const changes = Object.fromEntries(this.posts.map((post) => [post.id, post.entry]));
    this.ask({ changes, submit: true, accepts_losses: this.isWarned });
  }

  // A new request replaces a draft that is on its way, since it holds those changes too.
  ask(wish) {
    if (this.request?.submit || this.request?.enter) return;
    const id = `${Date.now()}-${Math.random()}`;
    this.request = structuredClone({ id, stage: this.view.stage, changes: this.changes(), ...wish });
    this.get("posts").inert = Boolean(wish.submit || wish.enter);
    this.send(this.request);
    clearInterval(this.retries);
    this.retries = setInterval(() => {
      this.get("unsaved").hidden = false;
      this.send(this.request);
    }, RETRY_MS);
  }

  receive(view) {
    const { reply, labels } = view;
    const { changes, submit } = this.request;
    clearInterval(this.retries);
    this.request = null;
    this.get("unsaved").hidden = true;
    this.get("posts").inert = false;
    for (const [id, fields] of Object.entries(this.changes())) {
      for (const name in fields) if (fields[name] === changes[id]?.[name]) delete fields[name];
      if (!Object.keys(fields).length) delete this.changes()[id];
    }
    sessionStorage.setItem(STORAGE, JSON.stringify(this.unsaved));
    if (reply.is_outdated && !reply.moves_on) return this.ask({ changes, enter: this.view.stage });
    if (reply.moves_on) {
      const thanks = submit ? labels.submitted : "";
      return this.draw(view, reply.is_outdated ? labels.submitted_elsewhere : thanks);
    }
    for (const post of this.posts.filter(({ id }) => id in reply.lost)) {
      const isIncomplete = submit && reply.incomplete.includes(post.id);
      const problem = reply.taken.includes(post.id) ? labels.taken : isIncomplete ? labels.incomplete : "";
      post.show({ lost: reply.lost[post.id], problem });
    }
    if (submit) {
      this.warn(!reply.incomplete.length);
      this.posts.find(({ id }) => id === reply.incomplete[0])?.node.scrollIntoView({ block: "center" });
    }
    if (!Object.keys(this.changes()).length) this.get("status").textContent = labels.saved;
    this.flush();
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  const form = (parentElement.querySelector("main").form ??= new Form(parentElement));
  form.update(data, (request) => setTriggerValue("request", request));
}
