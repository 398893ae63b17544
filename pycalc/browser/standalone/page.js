// What every standalone page needs: keys in storage, and a copy of itself for offline use.

/** A standalone page is one folder below the site's root. */
const root = new URL("..", location.href);

/** A key in storage, in the same form as those of the site's other pages. */
export const siteKey = (...names) => ["pycalc", root.pathname, ...names].join(":");

async function register(onStatus) {
  // The site's own worker may be serving this page, on a device that has stored the whole site.
  const workers = navigator.serviceWorker;
  const showFailure = (status) => onStatus(workers.controller ? "ready" : status);
  workers.onmessage = ({ data }) => showFailure(data.failed);
  let registration;
  try {
    registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    return showFailure(error.name === "TypeError" ? "partial" : "off");
  }
  const review = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = review;
    // The page has loaded all that it needs, so a new version can take over without asking.
    // The reader gets that version when they next load the page.
    waiting?.postMessage("take over");
    if (active?.state !== "activated") return;
    // Asking for the status also makes the worker store any file that the browser has cleared.
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => onStatus(data.status);
    active.postMessage("status", [channel.port2]);
  };
  registration.onupdatefound = review;
  review();
  if (registration.active) registration.update().catch(() => {}); // This fails when offline.
}

/**
 * Store this page with its own service worker, and keep that copy up to date.
 * `onStatus` hears "ready", "partial" if the network fails, or "off" if the browser will not do it.
 */
export function storeForOffline(onStatus) {
  const show = (status) => {
    document.documentElement.dataset.offline = status;
    onStatus(status);
  };
  // A browser has no service workers over plain http, and may refuse them if it blocks site data.
  const attempt = () => register(show).catch(() => show("off"));
  attempt();
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", () => document.hidden || attempt());
}
