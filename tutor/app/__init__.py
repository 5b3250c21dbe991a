"""The whole application, with no screen: an intent goes in, and a frame comes out. See docs/architecture.md."""
