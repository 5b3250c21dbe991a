"""The browser: the page in ``site/``, and the little Python that its worker calls. See docs/front-ends.md."""
