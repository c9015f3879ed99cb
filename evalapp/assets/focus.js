const PAUSE_MS = 20;

// The input may be drawn after this runs.
export default function ({ data: selector }) {
  const timer = setInterval(() => {
    const input = document.querySelector(selector);
    input?.focus();
    if (input && document.activeElement === input) clearInterval(timer);
  }, PAUSE_MS);
  return () => clearInterval(timer);
}
