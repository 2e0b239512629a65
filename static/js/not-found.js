// The 404 page is served at any depth, and cannot know the site's folder. It walks up to the one that
// holds the service worker, and points its links there.
const folders = location.pathname.split("/").slice(0, -1);
for (; folders.length > 0; folders.pop()) {
  const root = `${location.origin}${folders.join("/")}/`;
  const answer = await fetch(`${root}sw.js`, { method: "HEAD" }).catch(() => null);
  if (!answer?.ok) continue;
  for (const link of document.querySelectorAll('a[href^="./"]')) {
    link.setAttribute("href", root + link.getAttribute("href")?.slice(2));
  }
  break;
}

export {};
