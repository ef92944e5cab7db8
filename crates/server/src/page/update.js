// Keeps a standings page up to date. A reload would do that too, but one that meets a proxy's error
// page is the last: that page reloads no more. So this fetches the page, and takes only a real one.

const SCRIPT = "script[data-seconds]";
const PAUSE_MS = 1000 * Number(document.querySelector(SCRIPT)?.getAttribute("data-seconds"));
/** A request that hangs must not end the updates. */
const PATIENCE_MS = 3 * PAUSE_MS;

/** @returns {Promise<Document | undefined>} This page as the server has it now, if it answers. */
async function fetchPage() {
  try {
    const answer = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    // A proxy's or a Wi-Fi portal's own page may come with a 200.
    return answer.ok && page.querySelector(SCRIPT) ? page : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Makes `shown` like `fresh`. What is the same is left alone, and so keeps a screen reader's place.
 * @param {ChildNode} shown
 * @param {ChildNode} fresh
 */
function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  if (!shown.cloneNode().isEqualNode(fresh.cloneNode())) return shown.replaceWith(fresh);
  const shownChildren = [...shown.childNodes];
  const freshChildren = [...fresh.childNodes];
  for (const [index, child] of freshChildren.entries()) {
    if (index < shownChildren.length) patch(shownChildren[index], child);
    else shown.appendChild(child);
  }
  for (const child of shownChildren.slice(freshChildren.length)) child.remove();
}

/** @param {Document} page */
function show(page) {
  const focused = document.activeElement;
  const { scrollX, scrollY } = window;
  document.title = page.title;
  patch(document.body, page.body);
  // Only links take the focus here, and a row's link keeps its address when the row moves.
  if (focused instanceof HTMLAnchorElement && !focused.isConnected) {
    [...document.links].find((link) => link.href === focused.href)?.focus({ preventScroll: true });
  }
  if (window.scrollY !== scrollY) scrollTo(scrollX, scrollY);
}

/** The addresses of its styles and its script, which change with their contents. @param {Document} page */
const release = (page) =>
  `${page.querySelector("link[rel=stylesheet]")?.getAttribute("href")} ${page.querySelector(SCRIPT)?.getAttribute("src")}`;

async function update() {
  const page = await fetchPage();
  setTimeout(update, PAUSE_MS);
  if (!page) document.getElementById("stale")?.removeAttribute("hidden");
  else if (release(page) === release(document)) show(page);
  else location.reload();
}

setTimeout(update, PAUSE_MS);
