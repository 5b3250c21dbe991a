"""Contrast as WCAG has it, for each kind of colour vision."""

import pygame

# On linear RGB, for full protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def luminance(color, vision):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(color).normalize()[:3]]
    seen = [max(0, min(1, sum(a * b for a, b in zip(row, linear, strict=True)))) for row in VISIONS[vision]]
    return 0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2]


def contrast(one, other, vision="usual"):
    darker, lighter = sorted(luminance(color, vision) for color in (one, other))
    return (lighter + 0.05) / (darker + 0.05)
