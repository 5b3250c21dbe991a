"""The browser: the page in ``site/``, and the little Python that its worker calls. See docs/browser.md."""
