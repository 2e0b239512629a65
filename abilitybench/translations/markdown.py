from markdown_it import MarkdownIt

# No HTML, so that editors' text stays text; no images, which could be requests to a third party; and no
# headings, which belong to the page's own outline.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["image", "heading", "lheading", "code"])
