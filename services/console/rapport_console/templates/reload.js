// Chromium drops the requests under way when a network changes, and never makes them again.
{
  const tries = history.state?.reloads ?? 0;
  let failed = false;

  // Only once the console answers, or the browser's own error page would take this one's place.
  const whenReachable = (url, then) =>
    setTimeout(async () => {
      const reply = await fetch(url).catch(() => null);
      if (reply?.ok) then();
      else if (!reply || reply.status >= 500) whenReachable(url, then);
    }, Math.min(1000 * 2 ** tries, 30000));

  const mend = ({ target }) => {
    if (target.rel === "stylesheet") whenReachable(target.href, () => target.replaceWith(target.cloneNode()));
    if (target.tagName !== "SCRIPT" || failed) return;
    failed = document.documentElement.inert = true; // its buttons would do nothing
    history.replaceState({ reloads: tries + 1 }, "");
    whenReachable(target.src, () => location.reload());
  };

  addEventListener("error", mend, true);
  addEventListener("load", () => tries && !failed && history.replaceState(null, ""));
}
