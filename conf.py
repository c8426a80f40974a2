"""Sphinx's settings. The machinery is in code/bookbuild."""

import os

project = "Lines, Trees and Forests"
book_subtitle = "How prediction works, for people who have never programmed"
author = "The Lines, Trees and Forests authors"
copyright = f"{author}. Text under CC BY 4.0, code under MIT, data as credited"
language = "en"

extensions = ["bookbuild", "bookbuild.numbering"]
nitpicky = True

# `lookinside build --pages` previews some pages, without JupyterLite or links to the others.
if pages := os.environ.get("BOOK_PAGES"):
    include_patterns = ["index.md", *(f"**/{page}.md" for page in pages.split(","))]
    suppress_warnings = ["toc", "ref", "myst.xref_missing"]
else:
    extensions.append("bookbuild.lite")

html_theme = "sphinx_book_theme"
html_title = project
html_favicon = html_logo = "code/web/logo.svg"
html_copy_source = False
html_use_index = False
html_context = {"default_mode": "auto"}
html_theme_options = {
    "logo": {"text": project},
    "toc_title": "On this page",
    "use_download_button": False,
    "use_fullscreen_button": False,
    "back_to_top_button": False,
    "article_header_end": ["book-links.html", "article-header-buttons.html"],
    "footer_content_items": ["copyright.html"],
}
