"""The canvas, with its pictures, colours and type."""
