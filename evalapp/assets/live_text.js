const PAUSE_MS = 350;

export default function ({ data, parentElement, setStateValue }) {
  const area = parentElement.querySelector("textarea");
  if (area.oninput) return;
  parentElement.querySelector("span").textContent = data.label;
  Object.assign(area, { rows: data.rows, spellcheck: false, className: data.is_code ? "code" : "" });

  // Kept in the tab, so that a refresh or a visit to another page loses no draft.
  area.value = sessionStorage.getItem(data.name) ?? data.value;
  let timer;
  const report = () => {
    clearTimeout(timer);
    setStateValue("text", area.value);
  };
  area.oninput = () => {
    sessionStorage.setItem(data.name, area.value);
    clearTimeout(timer);
    timer = setTimeout(report, PAUSE_MS);
  };
  area.onchange = report;
  if (area.value !== data.value) report();
}
